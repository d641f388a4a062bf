import type { Attempt, Subject } from '@robotwar/exercises/internal/results';
import type { Task } from '@robotwar/exercises/internal/task';
import type { Confinement } from '@robotwar/programs/internal/process';
import { measureAgent } from './measure-agent.ts';
import { measureRobot } from './measure-robot.ts';

/** The one measurement behind lessons and marking. Throws an `InputError` if the file does not load. */
export function measure(subject: Subject, task: Task, confinement?: Confinement): Promise<Attempt> {
  return task.game === 'robots'
    ? measureRobot(subject, task, confinement)
    : measureAgent(subject, task, confinement);
}
