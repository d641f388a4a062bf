import { expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import { advise } from './coach.ts';
import { viewOf } from './view.ts';

const WORLD = cave('. . . G', 'W . . .', '. . . .', '. . P .');

it('shows and advises the same in any cave that has felt the same', () => {
  const other = cave('. . . . G', '. . . . W', '. . . . .', '. P . . .', '. . . . P');
  const [ours, theirs] = [WORLD, other].map((world) => played(world, 'uci', 'fs'));
  expect(viewOf(ours!)).toEqual(viewOf(theirs!));
  expect(advise(ours!)).toEqual(advise(theirs!));
  expect(viewOf(ours!)).toMatchObject({ width: 7, widthIsKnown: false, arrows: 0, score: -12 });
  expect(viewOf(ours!).cells[1]).toMatchObject({ visited: true, breeze: true, stench: false });
});

it('learns a wall from a bump, and lines the beliefs up with the cells', () => {
  const game = played(WORLD, 'uci', 'flffff');
  const { cells, ...view } = viewOf(game);
  expect(view).toMatchObject({ height: 4, heightIsKnown: true, widthIsKnown: false });
  const places = (list: readonly { x: number; y: number }[]) => list.map(({ x, y }) => [x, y]);
  expect(places(advise(game)!.beliefs.cells)).toEqual(places(cells));
});

it('lifts the fog at the end', () => {
  const game = played(WORLD, 'uci', 'ff');
  const { cells, message } = viewOf(game);
  expect(cells.filter(({ pit, wumpus, gold }) => pit || wumpus || gold)).toHaveLength(3);
  expect(message).toBe('You fall into a pit at [2,0]. You lose.');
  expect(advise(game)).toBeUndefined();
});
