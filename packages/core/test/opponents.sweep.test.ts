import { expect, it } from 'vitest';
import { GenericRobot, Hunter, playTournament, Seeker, Tactician } from '../src/index.ts';
import { play } from './rig.ts';

it.each([
  [{ Seeker, Hunter }, 100],
  [{ Tactician, GenericRobot }, 200],
])('%o: the first scores over 90 %%', (entrants, rounds) => {
  expect(playTournament(entrants, { seed: 5, rounds }).comparison.score).toBeGreaterThan(0.9);
});

it('Seeker plays on the largest field', () => {
  const { of } = play('4000 4000 20', ['Seeker A 3999 2000', 'Dummy B 0 0']);
  expect([of('fire').length, of('fault')]).toEqual([60, []]);
});
