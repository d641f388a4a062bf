export { loadRobots } from './loading/load-robots.ts';
