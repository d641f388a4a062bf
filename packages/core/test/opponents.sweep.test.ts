import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  Champion,
  GenericRobot,
  Hunter,
  parseScenario,
  playTournament,
  Seeker,
  Spotter,
  Tactician,
} from '../src/index.ts';
import { Dummy, play } from './rig.ts';

const arenaNamed = (name: string) =>
  parseScenario(
    readFileSync(new URL(`../../../examples/arenas/${name}.txt`, import.meta.url), 'utf8'),
  );

it.each([
  [{ Seeker, Hunter }, 100],
  [{ Tactician, GenericRobot }, 200],
])('%o: the first scores over 90 %%', (entrants, rounds) => {
  expect(playTournament(entrants, { seed: 5, rounds }).comparison.score).toBeGreaterThan(0.9);
});

it('Champion scores over 70 % against Seeker', () => {
  expect(
    playTournament({ Champion, Seeker }, { seed: 5, rounds: 300 }).comparison.score,
  ).toBeGreaterThan(0.7);
});

it('a robot that minds the walls beats the same robot that looks and fires as if there were none', () => {
  class Blind extends Champion {
    hasLineTo() {
      return true;
    }
  }
  const arena = arenaNamed('rooms');
  const { comparison } = playTournament({ Champion, Blind }, { seed: 5, rounds: 20, arena });
  expect(comparison.low).toBeGreaterThan(0.5);
});

it('a squad with the radio beats the same squad without', () => {
  class Silent extends Spotter {
    send() {}
  }
  const { comparison } = playTournament({ Spotter, Silent }, { seed: 5, rounds: 50, team: 4 });
  expect(comparison.low).toBeGreaterThan(0.5);
});

it.each(['Seeker', 'Champion'])('%s plays on the largest field', (type) => {
  const { of } = play('4000 4000 20', [type + ' A 3999 2000', 'Dummy B 0 0']);
  expect([of('fire').length, of('fault')]).toEqual([60, []]);
});

it.each(['forts', 'maze', 'pillars', 'rooms'])('searchers go round the walls of %s', (name) => {
  const arena = arenaNamed(name);
  for (const searcher of [Seeker, Champion]) {
    const { comparison } = playTournament({ searcher, Dummy }, { seed: 5, rounds: 3, arena });
    expect(comparison.score).toBe(1);
  }
});
