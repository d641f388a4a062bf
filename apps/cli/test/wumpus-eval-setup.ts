export const EVAL = ['wumpus', 'eval', '--seed', '1'];
export const agents = (...names: string[]): string[] => names.flatMap((name) => ['--agent', name]);
export const agentFile = (body: string): string =>
  `import { Agent } from '@robotwar/wumpus'; export class Mine extends Agent { ${body} }`;
