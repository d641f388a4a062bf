import { RULES } from '@robotwar/wumpus';
import { expect, test } from 'vitest';
import { storeWith } from '../../test/memory-store.ts';
import { Library } from '../documents/library.ts';
import { describeCaveGame } from './format.ts';
import { keepResults, readResults } from './kept-results.ts';
import { scoreFor } from './score.ts';

function workWithScores() {
  const library = new Library(storeWith());
  const { id } = library.add({ kind: 'robot', name: 'Mine', text: 'one' });
  const score = (text: string, seed: number, earlier?: string) => {
    const work = library.edit(id, { text });
    library.keepScore(id, text, `seed ${seed}`, '');
    return { work, against: 'Madbot', input: { seed, earlier }, result: { earlier } };
  };
  const scores = [score('one', 1), score('two', 1, 'one'), score('two', 2, 'one')];
  return { library, id, score, scores };
}

test("the score on show is that of the work's text and the seed, or else the nearest", () => {
  const { library, id, scores } = workWithScores();
  const shown = (seed: number) => scores.indexOf(scoreFor(scores, library.get(id)!, seed)!);
  expect([1, 2, 3].map(shown)).toEqual([1, 2, 2]);
  library.edit(id, { text: 'three' });
  expect(shown(1)).toBe(2);
  library.restore(id, 'one');
  expect(shown(2)).toBe(0);
  expect(scoreFor(scores, library.copy(library.get(id)!), 1)).toBeUndefined();
});

test('a version that the user went back to is shown without its old comparison', () => {
  const { library, id, score, scores } = workWithScores();
  scores.push(score('three', 1, 'two'));
  library.restore(id, 'two');
  const { work, result } = scoreFor(scores, library.get(id)!, 1)!;
  expect([work.text, result.earlier]).toEqual(['two', undefined]);
});

test('results come back as they were kept, the latest first to stay', () => {
  const store = storeWith({ 'robotwar.results.3.damaged': '[{' });
  const results = [{ code: 'x'.repeat(700_000) }, { low: -Infinity, fault: null }];
  expect(keepResults(store, 'duel', results)).toEqual(results);
  expect(readResults(store, 'duel')).toEqual(results.slice(1));
  expect(readResults(store, 'damaged')).toEqual([]);
});

test("a cave's result tells of a fault, and of leaving without the gold", () => {
  const game = { outcome: 'left', moves: ['climb'], score: -1 } as const;
  expect(describeCaveGame(game, RULES.textbook)).toContain('Left without the gold');
  expect(describeCaveGame({ ...game, score: -1001, fault: 'oops' }, RULES.textbook)).toBe(
    'The agent faulted after 1 move, which counts as a death. Score: -1001.',
  );
});
