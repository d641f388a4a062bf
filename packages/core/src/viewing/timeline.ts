import type { BattleState } from '../replay/battle-state.ts';
import type { BattleEvent } from '../model/events.ts';
import { NOTABLE_TYPES, targetOf, type Bookmark, type Recording } from './recording.ts';
import { sightAt, type Sight } from './sight.ts';
import { summarizeStep, type StepSummary } from './step-summary.ts';

interface LoggedEvent extends Bookmark {
  readonly event: BattleEvent;
}

export interface EventFilter {
  /** Keeps what this robot did or suffered. */
  readonly robot?: number | undefined;
  readonly types?: readonly BattleEvent['type'][];
}

type Moment = Pick<Timeline, 'position' | 'state'>;

const SHORT_HOP = 4096;

/** How many numbers of an ascending list are below the limit. */
function countBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A playhead on a recording: it seeks like a video, and records more when it must. */
export class Timeline {
  /** How many events have happened. */
  position = 0;
  /** The battle at the playhead. Playing forward changes it in place; a seek replaces it. */
  state: BattleState;
  /** Where the last summary began. It trails the playhead, so that playing needs no snapshot. */
  #summaryStart: Moment;

  constructor(readonly recording: Recording) {
    this.state = recording.stateAt(0);
    this.#summaryStart = { position: 0, state: recording.stateAt(0) };
    this.seekStep(0);
  }

  get isAtEnd(): boolean {
    return !this.recording.reaches(this.position) && this.recording.status !== 'recording';
  }

  seek(position: number): void {
    this.recording.reaches(position - 1);
    const target = Math.max(0, Math.min(position, this.recording.length));
    this.state = this.#stateAt(target, this);
    this.position = target;
  }

  /** Goes to the end of a step. Step 0 is the start, and `Infinity` the end. */
  seekStep(step: number): void {
    this.seek(this.#endOfStep(Math.max(0, step)));
  }

  /** Goes to the end of the step that is under way, or else of the next one. */
  nextStep(): void {
    const { step } = this.state;
    this.seekStep(this.position < this.#endOfStep(step) ? step : step + 1);
  }

  previousStep(): void {
    this.seekStep(this.state.step - 1);
  }

  nextTurn(): void {
    this.seek(this.#endOfTurn(this.position));
  }

  previousTurn(): void {
    const start = this.#endOfStep(0);
    let position = this.position - 1;
    while (position > start && !this.#isBetweenTurns(position)) position--;
    this.seek(Math.max(start, position));
  }

  /** Goes to the end of the next turn with a kill or a self-destruction, and tells whether there is one. */
  nextKill(): boolean {
    const { kills } = this.recording;
    while ((kills.at(-1)?.index ?? -1) < this.position && this.recording.record(SHORT_HOP));
    const kill = kills.find(({ index }) => index >= this.position);
    if (kill !== undefined) this.seek(this.#endOfTurn(kill.index));
    return kill !== undefined;
  }

  previousKill(): boolean {
    const kill = this.recording.kills.findLast(
      ({ index }) => index < this.position && this.#endOfTurn(index) < this.position,
    );
    if (kill !== undefined) this.seek(this.#endOfTurn(kill.index));
    return kill !== undefined;
  }

  /** Goes to just after the next recorded finding, or from the last back to the first. */
  nextFinding(): void {
    const { findings } = this.recording;
    const finding = findings.find(({ index }) => index >= this.position) ?? findings[0];
    if (finding) this.seek(finding.index + 1);
  }

  /** What has happened in the current step so far, or in its part after the position `since`. */
  stepSummary(since = 0): StepSummary {
    const position = Math.max(since, this.recording.stepStarts[this.state.step]!);
    const state = this.#stateAt(position, this.#summaryStart);
    this.#summaryStart = { position, state };
    const events = this.recording.events(position, this.position);
    return summarizeStep(state.robots, events, this.recording.walls);
  }

  /** The latest events, oldest first and without `step` events. */
  latestEvents(count: number, { robot, types }: EventFilter = {}): LoggedEvent[] {
    const { store, stepStarts, notable, lastEventOf } = this.recording;
    const end = Math.min(this.position, robot === undefined ? Infinity : lastEventOf[robot]! + 1);
    const onlyNotable = types?.every((type) => NOTABLE_TYPES.includes(type));
    const found: LoggedEvent[] = [];
    let place = onlyNotable ? countBelow(notable, end) : end;
    while (--place >= 0 && found.length < count) {
      const index = onlyNotable ? notable[place]! : place;
      const type = store.typeAt(index);
      if (type === 'step' || types?.includes(type) === false) continue;
      const isActor = robot === undefined || store.robotAt(index) === robot;
      if (!isActor && !NOTABLE_TYPES.includes(type)) continue;
      const event = store.at(index);
      if (isActor || targetOf(event) === robot)
        found.push({ index, step: countBelow(stepStarts, index + 1) - 1, event });
    }
    return found.reverse();
  }

  /** What a robot has seen in the last `steps` steps, and whom it tracks. */
  sightOf(robot: number, steps: number): Sight {
    return sightAt(this, robot, steps);
  }

  /** Plays a known state on, in place, if the target is just ahead of it. */
  #stateAt(target: number, { position, state }: Moment): BattleState {
    if (target < position || target - position >= SHORT_HOP) return this.recording.stateAt(target);
    for (const event of this.recording.events(position, target)) state.apply(event);
    return state;
  }

  #endOfStep(step: number): number {
    const { recording } = this;
    while (recording.steps <= step && recording.record(1));
    return recording.stepStarts[step + 1] ?? recording.length;
  }

  /** The position after the turn that holds the event at `index`. */
  #endOfTurn(index: number): number {
    let position = index + 1;
    while (this.recording.reaches(position) && !this.#isBetweenTurns(position)) position++;
    return position;
  }

  /** A re-entry counts as a turn of its own. A step's opening and the battle's end do not. */
  #isBetweenTurns(position: number): boolean {
    const { store } = this.recording;
    const [before, after] = [store.typeAt(position - 1), store.typeAt(position)];
    if (after === 'end') return false;
    if (after === 'step' || before === 'enter') return true;
    return before !== 'step' && store.robotAt(position) !== store.robotAt(position - 1);
  }
}
