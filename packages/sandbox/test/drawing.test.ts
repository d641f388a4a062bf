import { Battle, parseScenario } from '@robotwar/core';
import { playGame, randomWorld } from '@robotwar/wumpus';
import { expect, test } from 'vitest';
import { sandboxedAgent, trustedAgent } from '../dist/agents.js';
import { APART, firing, hostFor, programOf, sandboxed, trusted } from './battles.ts';

/** Drawings that could change a game. Only the sandbox can undo those of the second list. */
const ANYWHERE = [
  'this.random.below(9); Math.random();',
  'try { this.fire(1, 0); } catch {}',
  'for (let said = 0; said < 30; said++) this.say("drawn");',
  'throw new Error("oops");',
];
const SANDBOXED = [...ANYWHERE, 'this.count = 99;', 'for (;;);', 'const f = () => f() + 1; f();'];

const turn = (body: string) => `draw(this, () => { ${body} return []; });
  this.count = (this.count ?? 0) + 1;
  this.say(['own', this.count, this.random.below(99), Math.random()]);`;
const isOwn = ({ text }: { text: string }) => text.startsWith('own');

const CASES = [
  ...ANYWHERE.map((body) => ['trusted', body]),
  ...SANDBOXED.map((body) => ['sandboxed', body]),
];

test.each(CASES)('a %s robot plays the same when its drawing does %s', async (kind, body) => {
  const code = `import { draw } from '@robotwar/core';${firing(`${turn(body)} this.fire(0, 1);`)}`;
  const play = async (marks: boolean) => {
    const file = kind === 'trusted' ? trusted(code) : await sandboxed(code, APART);
    const { types } = file;
    const events = [
      ...new Battle(parseScenario(APART, { types }), { seed: 1, types, marks }).events(),
    ];
    const deeds = events.filter((event) =>
      event.type === 'say' ? isOwn(event) : event.type !== 'draw',
    );
    return { deeds, fuel: 'fuelBurnt' in file && file.fuelBurnt() };
  };
  const watched = await play(true);
  expect(watched).toEqual(await play(false));
  expect(watched.deeds.filter(({ type }) => type === 'say')).toHaveLength(10);
});

test.each(CASES)('a %s agent plays the same when its drawing does %s', async (kind, body) => {
  const program = programOf(`import { Agent, draw } from '@robotwar/wumpus';
    export class Mine extends Agent {
      process() {
        ${turn(body)}
        return this.count > 5 ? 'climb' : this.random.pick(['left', 'right']);
      }
    }`);
  const play = async (marks: boolean) => {
    const file =
      kind === 'trusted' ? trustedAgent(program, hostFor(program)) : await sandboxedAgent(program);
    const world = randomWorld('textbook', 1);
    const { game, fault } = playGame({ world, rules: 'textbook', agent: file.agent, marks });
    return { moves: game.moves, fault, fuel: 'fuelBurnt' in file && file.fuelBurnt() };
  };
  const watched = await play(true);
  expect(watched).toEqual(await play(false));
  expect([watched.moves.length, watched.fault]).toEqual([6, undefined]);
});
