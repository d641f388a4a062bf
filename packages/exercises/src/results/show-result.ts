import type { RulesName } from '@robotwar/wumpus';
import type { Player } from '../players/choose-player.ts';
import type { FullResult } from '../players/measure.ts';
import { fileNameOf, opponentsOf, type Edition, type RobotTask, type Task } from '../task/task.ts';
import type { Measured } from './measured.ts';
import { showCaves } from './show-caves.ts';
import { showDuels } from './show-duels.ts';

/** `file` is what the commands in it call the player's file. */
export function showResult(result: FullResult, player: Player, task: Task, file: string): Measured {
  const { name, others, buildsOn, variant } = player;
  const who = { name, others, buildsOn, variant };
  if (!('opponents' in result)) {
    const shown = showCaves(result, variant as RulesName, file);
    return { ...result, ...shown, ...who, against: [], opponentFaults: 0 };
  }
  const { opponents, lookReach, ...facts } = result;
  const words = opponentsOf(task as RobotTask, variant as Edition);
  const rivals = opponents.map(({ name }, at) => ({ name, shownAs: fileNameOf(words[at]!) }));
  const shownAs = others.length > 0 ? `${file}:${name}` : file;
  return {
    ...facts,
    ...showDuels(result, { ...(task as RobotTask), lookReach, shownAs, rivals }),
    ...who,
    against: rivals.map(({ name }, at) => ({ name, score: result.against[at]! })),
  };
}
