import { finish, measureCaves } from '@robotwar/exercises/internal/games';
import { showCaves, type Attempt, type Subject } from '@robotwar/exercises/internal/results';
import type { CaveTask } from '@robotwar/exercises/internal/task';
import { loadAgent } from '@robotwar/programs/internal/loading';
import type { Confinement } from '@robotwar/programs/internal/process';
import { MachinePool } from '@robotwar/sandbox';
import type { RulesName } from '@robotwar/wumpus';
import { MOST_HANGS } from '@robotwar/wumpus/internal/analysis';
import { describeStop, startBudget, wasCut } from './budget.ts';

/** A thread measures one agent at a time, so one machine serves a whole class. */
const pool = new MachinePool();

/** Plays a file's agent in all of a task's worlds. Throws an `InputError` if it does not load. */
export async function measureAgent(
  subject: Subject,
  task: CaveTask,
  confinement?: Confinement,
): Promise<Attempt> {
  const loaded = await loadAgent(subject.word, { sandbox: true, pool, confinement });
  try {
    const { agent, sources, name = subject.word, others = [] } = loaded;
    const rules =
      (subject.variant as RulesName | undefined) ?? task.rules ?? loaded.rules ?? 'course';
    const isSpent = subject.variant ? undefined : startBudget(task.budget, loaded);
    const result = finish(measureCaves(agent, { ...task, rules, isSpent }));
    const cause = isSpent?.()
      ? `used up its budget of ${task.budget} s`
      : `had hung ${MOST_HANGS} times`;
    const measured = {
      ...result,
      ...showCaves(result, rules, subject.shownAs),
      ...{ variant: rules, name, others, against: [], opponentFaults: 0 },
      buildsOn: (loaded as { buildsOn?: readonly string[] }).buildsOn ?? [],
      cutByClock: wasCut(loaded),
      stopped: describeStop(cause, result),
    };
    return { sources, measured };
  } finally {
    await loaded.dispose();
  }
}
