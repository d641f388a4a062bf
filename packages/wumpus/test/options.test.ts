import { afterEach, expect, it, vi } from 'vitest';
import {
  AgentRun,
  Game,
  parseWorld,
  playGame,
  RandomAgent,
  replayGame,
  WumpusWorld,
} from '../src/index.ts';

const TEXT = '0 2  3 3  2 0';
const { world } = parseWorld(TEXT);
const agent = () => new RandomAgent();
const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});

afterEach(() => warn.mockClear());

it.each<[string, string, string, (options: object) => unknown]>([
  ['Game', 'untimd', 'untimed', (options) => new Game(world, 'course', options)],
  ['replayGame', 'untimd', 'untimed', (options) => replayGame(world, 'course', [], options)],
  ['parseWorld', 'rule', 'rules', (options) => parseWorld(TEXT, options)],
  ['WumpusWorld', 'sead', 'seed', (options) => new WumpusWorld(1, 2, { seed: 1, ...options })],
  ['AgentRun', 'sead', 'seed', (options) => new AgentRun({ world, agent, ...options })],
  ['playGame', 'rule', 'rules', (options) => playGame({ world, agent, ...options })],
])('%s warns of the option %s, and carries on', (callee, wrong, right, call) => {
  call({});
  expect(warn).not.toHaveBeenCalled();
  expect(call({ [wrong]: 1 })).toBeDefined();
  expect(warn.mock.calls).toEqual([[expect.stringMatching(`${callee}.*"${wrong}".*${right}`)]]);
});

it('takes every documented option, and a parsed file as it comes, in silence', () => {
  playGame({ ...parseWorld(TEXT, { file: 'cave.txt', rules: 'uci' }), agent, seed: 1 });
  replayGame(world, 'course', [], { untimed: true });
  expect(warn).not.toHaveBeenCalled();
});
