import { runInThisContext } from 'node:vm';
import { Battle, parseScenario, type BattleEvent, type BattleOptions } from '@robotwar/core';
import { compile, sandboxedRobots, trustedRobots, type Program } from '../dist/index.js';

type Robots = Pick<BattleOptions, 'types' | 'locate'>;

export const programOf = (content: string) => compile({ path: 'bots/Mine.ts', content });

export function hostFor(program: Program) {
  return {
    labels: program.map(({ path }) => path),
    evaluate: (code: string, filename: string) => runInThisContext(code, { filename }),
    importOther: (specifier: string) => {
      throw new Error(`cannot import "${specifier}"`);
    },
  };
}

export function trusted(content: string) {
  const program = programOf(content);
  return trustedRobots(program, hostFor(program));
}

export async function sandboxed(content: string, scenario: string) {
  const file = await sandboxedRobots(programOf(content));
  await file.prepare(parseScenario(scenario, { types: file.types }));
  return file;
}

export function eventsOf({ types, locate }: Robots, scenario: string, seed = 1): BattleEvent[] {
  return [...new Battle(parseScenario(scenario, { types }), { seed, types, locate }).events()];
}

export const faultsIn = (events: BattleEvent[]) =>
  events.flatMap((event) => (event.type === 'fault' ? [event.message] : []));

export const saidIn = (events: BattleEvent[]) =>
  events.flatMap((event) => (event.type === 'say' ? [event.text] : []));

/** A file whose robot `Mine` runs this code each turn, on line 4. */
export const firing = (code: string) => `import { ShootingRobot } from '@robotwar/core';
export class Mine extends ShootingRobot {
  onFire() {
    ${code}
  }
}`;

/** Ten steps in which nobody can reach anybody. */
export const APART = 'M by N: 20 20\nsteps: 10\nMine A 1 1\nMadbot B 18 18';
