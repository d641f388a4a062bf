import { NoPlayerError } from '@robotwar/core/internal/support';
import { expect, test } from 'vitest';
import { sandboxedAgent, trustedAgent } from '../dist/agents.js';
import { buildsOn, sandboxedRobots } from '../dist/index.js';
import { hostFor, programOf, trusted } from './battles.ts';

const robotsIn = {
  trusted: async (code: string) => trusted(code),
  sandboxed: (code: string) => sandboxedRobots(programOf(code)),
};
const agentIn = {
  trusted: async (code: string) => trustedAgent(programOf(code), hostFor(programOf(code))),
  sandboxed: (code: string) => sandboxedAgent(programOf(code)),
};
const ways = ['trusted', 'sandboxed'] as const;

test.each(ways)('a %s robot tells what it builds on', async (way) => {
  const { types } = await robotsIn[way](`import { Seeker as S, Madbot } from '@robotwar/core';
    class Base extends S {}
    class Hunter extends Madbot {}
    export class A extends Base {}
    export class B extends Hunter {}`);
  expect(buildsOn(types.A!).join(' ')).toBe(
    'Base Seeker SeeingRobot MovingRobot ShootingRobot Robot',
  );
  expect(buildsOn(types.B!)).toEqual(['own Hunter', 'Madbot', 'ShootingRobot', 'Robot']);
});

test.each(ways)('a %s agent tells what it builds on', async (way) => {
  const file = await agentIn[way](`import { RandomAgent as R } from '@robotwar/wumpus';
    class Base extends R {}
    export class A extends Base {}`);
  expect(file.buildsOn).toEqual(['Base', 'RandomAgent', 'Agent']);
});

test.each(ways)('a %s helper is told from a broken file by the type of its error', async (way) => {
  for (const load of [robotsIn[way], agentIn[way]]) {
    await expect(load('export const size = 4;')).rejects.toBeInstanceOf(NoPlayerError);
    const broken = load('throw new Error("it exports no robot");');
    await expect(broken).rejects.not.toBeInstanceOf(NoPlayerError);
  }
});
