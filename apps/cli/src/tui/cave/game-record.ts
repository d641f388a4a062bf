import { Game, type Action, type RulesName, type World } from '@robotwar/wumpus';

/** A game as plain data, which a worker thread can take. */
export interface GameRecord {
  readonly world: World;
  readonly rules: RulesName;
  readonly actions: readonly Action[];
}

export function recordOf({ world, rules, moves }: Game, count = moves.length): GameRecord {
  return { world, rules: rules.name, actions: moves.slice(0, count).map(({ action }) => action) };
}

/** The game is untimed: unlike an agent, a person may take any number of moves. */
export function gameOf({ world, rules, actions }: GameRecord): Game {
  const game = new Game(world, rules, { untimed: true });
  for (const action of actions) game.act(action);
  return game;
}
