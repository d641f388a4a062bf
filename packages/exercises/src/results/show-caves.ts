import { replayGame, type Game, type RulesName } from '@robotwar/wumpus';
import { describeFaultedGame } from '@robotwar/wumpus/internal/analysis';
import { worldFileOf } from '@robotwar/wumpus/internal/formats';
import { describeResult, keysOf } from '@robotwar/wumpus/internal/game';
import type { CaveMeasurement, CaveRef } from '../games/cave-measurement.ts';
import type { CavePicture, CommandWords, Measured } from './measured.ts';

/** A hidden set stays hidden but for the worst worlds and this many with a fault. */
const MOST_FAULTY_WORLDS = 3;

function pictureOf({ world, start, moves, outcome }: Game): CavePicture {
  const steps = moves.filter(({ action, event }) => action === 'forward' && event !== 'bumped');
  return {
    kind: 'cave',
    world,
    trail: [start, ...steps].map(({ cell }) => cell),
    hasDied: outcome === 'died',
  };
}

export function showCaves(
  { worst, faultGroups }: CaveMeasurement,
  rules: RulesName,
  shownAs: string,
): Pick<Measured, 'worst' | 'faultGroups' | 'files'> {
  const files: Record<string, string> = {};
  const command = (verb: string, file: string, { world }: CaveRef): CommandWords => {
    files[file] = worldFileOf(world, rules);
    return ['wumpus', verb, file, '--rules', rules];
  };
  // A later try depends on what the agent learnt in the earlier ones.
  const again = (file: string, game: CaveRef): CommandWords =>
    game.earlierTries === 0
      ? [...command('run', file, game), '--agent', shownAs, '--seed', game.seed]
      : [...command('eval', file, game), '--agent', shownAs, '--tries', game.earlierTries + 1];
  return {
    files,
    worst: worst.map((game, index) => {
      const file = `world-${index + 1}.txt`;
      const { world, actions, fault } = game;
      const replayed = replayGame(world, rules, actions);
      return {
        caption:
          fault === null
            ? describeResult(replayed, replayed.rules)
            : `${describeFaultedGame(replayed)} Fault: ${fault}`,
        picture: pictureOf(replayed),
        moves: { actions, fault },
        file,
        command:
          fault === null && actions.length <= 100
            ? [...command('run', file, game), '--actions', keysOf(actions)]
            : again(file, game),
      };
    }),
    faultGroups: faultGroups.map(({ game, at, ...group }, index) => ({
      ...group,
      first: `move ${at + 1}${game.earlierTries > 0 ? ` of try ${game.earlierTries + 1}` : ''}`,
      command: index < MOST_FAULTY_WORLDS ? again(`fault-${index + 1}.txt`, game) : [],
    })),
  };
}
