import { finish } from '@robotwar/core/internal/exercises';
import { MachinePool } from '@robotwar/sandbox';
import type { RulesName } from '@robotwar/wumpus';
import { MOST_HANGS } from '@robotwar/wumpus/internal/analysis';
import { measureCaves } from '@robotwar/wumpus/internal/exercises';
import type { Confinement } from '../loading/child/launch.ts';
import { loadAgent } from '../loading/load-agent.ts';
import { DEFAULT_RULES } from '../wumpus/options.ts';
import { describeStop, startBudget } from './budget.ts';
import type { Attempt, Subject } from './measured.ts';
import { showCaves } from './show-caves.ts';
import type { CaveTask } from './task.ts';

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
    const { agent, sources, fuelBurnt, name = subject.word, others = [] } = loaded;
    const rules =
      (subject.variant as RulesName | undefined) ?? task.rules ?? loaded.rules ?? DEFAULT_RULES;
    const isSpent = subject.variant ? undefined : startBudget(task.budget, fuelBurnt);
    const result = finish(measureCaves(agent, { ...task, rules, isSpent }));
    const cause = isSpent?.()
      ? `used up its budget of ${task.budget} s`
      : `had hung ${MOST_HANGS} times`;
    const measured = {
      ...result,
      ...showCaves(result, rules, subject.shownAs),
      ...{ variant: rules, name, others, against: [], opponentFaults: 0 },
      stopped: describeStop(cause, result),
    };
    return { sources, measured };
  } finally {
    await loaded.dispose();
  }
}
