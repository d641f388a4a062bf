import type { Confinement } from '../loading/child/launch.ts';
import { measureAgent } from './measure-agent.ts';
import { measureRobot } from './measure-robot.ts';
import type { Attempt, Subject } from './measured.ts';
import type { Task } from './task.ts';

/** The one measurement behind lessons and marking. Throws an `InputError` if the file does not load. */
export function measure(subject: Subject, task: Task, confinement?: Confinement): Promise<Attempt> {
  return task.game === 'robots'
    ? measureRobot(subject, task, confinement)
    : measureAgent(subject, task, confinement);
}
