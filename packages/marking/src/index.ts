export { markClass } from './class/mark-class.ts';
