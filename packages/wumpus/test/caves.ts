import { Random } from '@robotwar/core';
import { actionsForKeys, type Action } from '../src/game/actions.ts';
import { Game, replayGame } from '../src/game/game.ts';
import type { Cell } from '../src/game/geometry.ts';
import type { RulesName } from '../src/game/rules.ts';
import type { World } from '../src/game/world.ts';

/** A world from a picture: W Wumpus, G gold, P pit, with the top row first. */
export function cave(...rows: string[]): World {
  const grid = rows.map((row) => row.split(/ +/)).reverse();
  const find = (letter: string): Cell[] =>
    grid.flatMap((row, y) => row.flatMap((cell, x) => (cell.includes(letter) ? { x, y } : [])));
  const [wumpus, gold] = [find('W')[0]!, find('G')[0]!];
  return { width: grid[0]!.length, height: grid.length, wumpus, gold, pits: find('P') };
}

export function played(world: World, rules: RulesName, keys: string): Game {
  return replayGame(world, rules, actionsForKeys(keys)!);
}

/** A game of random actions, less those that would end it. */
export function wander(world: World, rules: RulesName, seed: number, length: number): Game {
  const random = new Random(seed, 7);
  const walking = Array<Action>(8).fill('forward');
  const choices: Action[] = [...walking, 'left', 'left', 'right', 'right', 'shoot', 'grab'];
  let game = new Game(world, rules);
  for (let i = 0; i < length && !game.isOver; i++) {
    const actions = game.moves.map(({ action }) => action);
    game.act(random.pick(choices));
    if (game.isOver) game = replayGame(world, rules, actions);
  }
  return game;
}
