import { CautiousAgent, playGame, randomWorld, type AgentFactory } from '@robotwar/wumpus';
import { expect, test } from 'vitest';
import { sandboxedAgent, trustedAgent } from '../dist/agents.js';
import { agentStarter } from '../dist/starters.js';
import { hostFor, programOf } from './battles.ts';

/** A file whose agent runs this code for each move, on line 4. */
const thinking = (code: string) => `import { Agent } from '@robotwar/wumpus';
export class Mine extends Agent {
  process(percept) {
    ${code}
  }
}`;

const sandboxed = async (code: string) => (await sandboxedAgent(programOf(code))).agent;
const trusted = (code: string) => trustedAgent(programOf(code), hostFor(programOf(code))).agent;

function play(agent: AgentFactory, seed = 1, rules: 'course' | 'textbook' | 'uci' = 'textbook') {
  const run = playGame({ world: randomWorld(rules, seed), rules, agent, seed });
  return { moves: run.game.moves, remarks: run.remarks, fault: run.fault?.message };
}

test.each([
  ['the starter', agentStarter('Mine')],
  [
    'one that uses all it is given',
    thinking(`console.log(this.rules.name, this.size, percept, Math.random());
      return this.random.pick(this.rules.actions);`),
  ],
])('%s plays the same games inside and outside the sandbox', async (_, code) => {
  const [inside, outside] = [await sandboxed(code), trusted(code)];
  for (const rules of ['course', 'textbook', 'uci'] as const) {
    for (let seed = 0; seed < 8; seed++) {
      const game = play(inside, seed, rules);
      expect(game).toEqual(play(outside, seed, rules));
      expect(game.fault).toBeUndefined();
    }
  }
});

test('an heir of a built-in agent plays as that agent does', async () => {
  const heir = await sandboxed(`import { CautiousAgent } from '@robotwar/wumpus';
    export default class extends CautiousAgent {}`);
  for (let seed = 0; seed < 5; seed++) {
    expect(play(heir, seed)).toEqual(play(() => new CautiousAgent(), seed));
  }
});

test.each([
  ['for (;;);', /endless loop/],
  ['new Uint8Array(1e8);', /32 MB/],
  ['return 1 + this.process(percept);', /endless recursion\? \(Mine.ts:4\)/],
  ['for (;;) this.say("hello");', /endless loop/],
  ['throw new TypeError("oops");', /^TypeError: oops \(Mine.ts:4\)$/],
  ['return "north";', /returned "north"/],
])('%s is a fault in that world alone', async (code, message) => {
  const agent = await sandboxed(thinking(`if (this.rules.name === 'uci') return 'climb'; ${code}`));
  expect(play(agent).fault).toMatch(message);
  expect(play(agent, 1, 'uci')).toMatchObject({ fault: undefined, moves: [{ action: 'climb' }] });
});

test('a trusted agent names the line of a throw too', () => {
  expect(play(trusted(thinking('throw new Error("oops");'))).fault).toBe('oops (Mine.ts:4)');
});

test('an agent remembers between tries, and nothing between worlds', async () => {
  const agent = await sandboxed(
    `let tries = 0;\n${thinking('this.say(++tries); return "climb";')}`,
  );
  for (const seed of [1, 2]) {
    const run = playGame({ world: randomWorld('textbook', seed), rules: 'textbook', agent });
    expect(run.retry().finish().remarks).toEqual([{ move: 0, text: '2' }]);
  }
});

test.each([
  ['export const size = 4;', /exports no agent/],
  [thinking('').replace('process', 'proces'), /Mine.ts:3: error: Mine has no process\(\)/],
  [thinking('').replace('process', 'async process'), /must not be async/],
])('a file that is no agent is refused: %#', async (code, message) => {
  await expect(sandboxed(code)).rejects.toThrow(message);
  expect(() => trusted(code)).toThrow(message);
});
