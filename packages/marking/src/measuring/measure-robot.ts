import { basename } from 'node:path';
import { whyTooStrong } from '@robotwar/core/internal/contests';
import { finish, measureDuels } from '@robotwar/exercises/internal/games';
import { mostDerivedFirst } from '@robotwar/exercises/internal/players';
import { showDuels, type Attempt, type Subject } from '@robotwar/exercises/internal/results';
import { opponentsOf, type Edition, type RobotTask } from '@robotwar/exercises/internal/task';
import {
  combineRobots,
  disposeEntrants,
  loadEntrants,
  prepareEntrants,
  type Entrant,
} from '@robotwar/programs/internal/loading';
import type { Confinement } from '@robotwar/programs/internal/process';
import { buildsOn, MachinePool } from '@robotwar/sandbox';
import { describeStop, startBudget, wasCut } from './budget.ts';

/** A thread measures one robot at a time, so two machines serve a whole class. */
const pool = new MachinePool();

const editionOf = ({ stages }: Entrant): Edition => (stages[0]!.thinks ? '2025' : 'first');

/** Plays a file's robot in all of a task's games. Throws an `InputError` if it does not load. */
export async function measureRobot(
  subject: Subject,
  task: RobotTask,
  confinement?: Confinement,
): Promise<Attempt> {
  const own = await loadEntrants(subject.word, { sandbox: true, pool, confinement });
  const opponents: Entrant[] = [];
  try {
    const file = own[0]!.file?.robots;
    const sources = file?.sources ?? new Map<string, string>();
    const objection = (entrant: Entrant): string | undefined =>
      subject.variant
        ? undefined
        : whyTooStrong(entrant.stages[0]!, task.limits[editionOf(entrant)]);
    const types = Object.fromEntries(own.map(({ typeName, type }) => [typeName, type]));
    const choices = mostDerivedFirst(types, sources.values()).map((name) =>
      own.find(({ typeName }) => typeName === name)!,
    );
    const robot = choices.find((each) => objection(each) === undefined);
    if (robot === undefined)
      return { sources, tooStrong: `${choices[0]!.typeName}: ${objection(choices[0]!)}` };

    const edition = (subject.variant as Edition | undefined) ?? editionOf(robot);
    opponents.push(...(await prepareEntrants(opponentsOf(task, edition), { sandbox: true, pool })));
    await pool.reserve(2);
    const { locate } = combineRobots(
      [robot, ...opponents].flatMap(({ file }) => file?.robots ?? []),
    );
    const { lookReach } = task.limits[edition];
    const isSpent = subject.variant ? undefined : startBudget(task.budget, file ?? {});
    const rivals = opponents.map(({ typeName, type, argument }) => ({
      name: typeName,
      type,
      shownAs: basename(argument),
    }));
    const { typeName: name, type } = robot;
    const result = finish(
      measureDuels({ name, type }, rivals, { ...task, lookReach, locate, isSpent }),
    );
    const shownAs = own.length > 1 ? `${subject.shownAs}:${name}` : subject.shownAs;
    const measured = {
      ...result,
      ...showDuels(result, { ...task, lookReach, shownAs, rivals }),
      variant: edition,
      name,
      others: own.filter((each) => each !== robot).map(({ typeName }) => typeName),
      against: rivals.map((rival, index) => ({ name: rival.name, score: result.against[index]! })),
      buildsOn: buildsOn(type),
      cutByClock: [robot, ...opponents].some((each) => wasCut(each.file?.robots ?? {})),
      stopped: describeStop(`used up its budget of ${task.budget} s`, result),
    };
    return { sources, measured };
  } finally {
    await disposeEntrants([...own, ...opponents]);
  }
}
