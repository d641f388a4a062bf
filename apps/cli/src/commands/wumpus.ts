import type { CommandDefinition } from './definition.ts';
import { wumpusContest as contest, wumpusMark as mark } from './mark.ts';
import { evaluate } from './wumpus/eval.ts';
import { play, run } from './wumpus/play.ts';
import { solve } from './wumpus/solve.ts';
import { check, generate } from './wumpus/worlds.ts';

export const wumpus: CommandDefinition = {
  description: 'Play Wumpus World, score an agent, or solve the game.',
  commands: { play, run, eval: evaluate, mark, contest, solve, check, generate },
  examples: {
    'wumpus play': 'Find the gold, and stay alive.',
    'wumpus eval --rules uci': "Show the best agent's score on random worlds.",
  },
};
