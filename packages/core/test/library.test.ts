import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  Battle,
  computeOdds,
  Hunter,
  parseScenario,
  playTournament,
  readReplay,
  replayLines,
  RoboCop,
} from '../src/index.ts';

const TEXT = 'M by N: 5 5\nsteps: 9\nRoboCop A random\nTerminator B random\nMadbot C random';
const scenario = parseScenario(TEXT);
const newBattle = () => new Battle(scenario, { seed: 3 });
const whole = [...newBattle().events()];
const saved = [...replayLines(newBattle())];

describe('reading events', () => {
  it.each([
    ['battle', newBattle],
    ['replay', () => readReplay(saved)],
  ])('goes on after each break, in a %s', (_, open) => {
    const record = open();
    const read = whole.map(() => {
      for (const event of record.events()) return event;
    });
    expect(read).toEqual(whole);
    expect([...record.events()]).toEqual([]);
  });

  it('leaves the rest of a turn to playTurn', () => {
    const battle = newBattle();
    const [first] = battle.events();
    expect([first, ...battle.playTurn(), ...battle.events()]).toEqual(whole);
  });
});

it('an entrant upgrades by name to a type that does not enter', () => {
  const built = vi.fn();
  class V2 extends RoboCop {
    mark = built();
  }
  const V1 = Object.assign(class extends Hunter {}, { upgrade: 'V2' });
  const { standings } = playTournament(
    { V1, RoboCop },
    { seed: 1, rounds: 5, lives: 9, types: { V2 } },
  );
  expect(standings.map(({ name }) => name).sort()).toEqual(['RoboCop', 'V1']);
  expect(built).toHaveBeenCalled();
});

it.each([
  ['Battle', 'live', 'lives', (typo) => new Battle(scenario, { seed: 1, ...typo })],
  [
    'computeOdds',
    'live',
    'lives',
    (typo) => computeOdds(scenario, { seed: 1, battles: 2, ...typo }),
  ],
  [
    'playTournament',
    'round',
    'rounds',
    (typo) => playTournament({ Hunter, RoboCop }, { seed: 1, rounds: 1, ...typo }),
  ],
  ['parseScenario', 'type', 'types', (typo) => parseScenario(TEXT, typo)],
  ['readReplay', 'files', 'file', (typo) => readReplay(saved, typo)],
])('%s warns once of the option %s', (callee, typed, meant, call) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  for (const options of [{}, { [typed]: 4 }, { [typed]: 4 }]) call(options);
  expect(warn.mock.calls).toEqual([
    [`robotwar: ${callee} ignores the unknown option "${typed}"; did you mean ${meant}?`],
  ]);
});
