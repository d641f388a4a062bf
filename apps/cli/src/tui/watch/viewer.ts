import type { Point } from '@robotwar/core';
import { counted } from '@robotwar/core/internal/support';
import { Focus, mapLabelsOf } from '@robotwar/core/internal/viewing';
import type { BattleSource } from '../../battle/battle-source.ts';
import { printMessage } from '../../io/output.ts';
import { drawSeed } from '../../io/repeat.ts';
import { redraw, terminal } from '../ui/screen.ts';
import { clamp } from '../ui/text.ts';
import { Playback } from './playback.ts';
import { saveReplay } from './save-replay.ts';

const FIRST_SPEED = 4;
const PAN_CELLS = 4;
// Red is kept for kills. These read on dark and on light terminals.
const ROBOT_COLOURS = [
  'cyan',
  'yellow',
  'green',
  'magenta',
  'blueBright',
  'cyanBright',
  'greenBright',
  'magentaBright',
] as const;

/** Everything that the battle screen shows: a scenario's battles, or a replay. */
export class Viewer {
  readonly source: BattleSource;
  readonly labels: readonly string[];
  focus: Focus;
  playback: Playback;
  /** Whether a large field is shown in part, at full scale. */
  isZoomed = false;
  /** The middle of that part, unless it follows the selected robot. */
  scrolledTo: Point | undefined;
  /** The answer to the last key. */
  notice = '';
  /** What became of each attempt to save. */
  readonly saves: string[] = [];
  saving: Promise<void> | undefined;

  constructor(source: BattleSource, seed = drawSeed()) {
    this.source = source;
    this.labels = mapLabelsOf(source.scenario);
    this.focus = new Focus().select(source.selected);
    this.playback = new Playback(source.battle(seed), FIRST_SPEED);
  }

  /** The command that shows this battle again. */
  get command(): string {
    return this.source.command('watch', this.playback.recording.header.seed);
  }

  /** Why the recording stops before the battle's end, if it does. */
  get cutOff(): string | undefined {
    const { failure, status, steps, store, length } = this.playback.recording;
    if (failure) return `Stopped in step ${steps}: ${failure.message}`;
    const recorded = `The recording is full after ${counted(steps, 'step')}`;
    if (status === 'full') return `${recorded}. The run command has no such limit.`;
    if (status === 'recording' || (length > 0 && store.typeAt(length - 1) === 'end')) return;
    return `This replay is cut off in step ${steps}.`;
  }

  /** The cell in the middle of the zoomed view. */
  get centre(): Point {
    const { width, height } = this.source.scenario;
    const selected = this.playback.timeline.state.robots[this.focus.robot ?? -1];
    return this.scrolledTo ?? selected ?? { x: width >> 1, y: height >> 1 };
  }

  /** Teammates share a colour. */
  colourOf(robot: number): (typeof ROBOT_COLOURS)[number] {
    const team = this.playback.recording.lineup?.teamOf[robot];
    return ROBOT_COLOURS[(team ?? robot) % ROBOT_COLOURS.length]!;
  }

  scroll(by: Point, { columns, rows }: { columns: number; rows: number }): void {
    const { width, height } = this.source.scenario;
    const along = (from: number, notches: number, shown: number, total: number): number => {
      const within = (middle: number): number =>
        clamp(middle, shown >> 1, total - shown + (shown >> 1));
      return within(within(from) + notches * Math.max(PAN_CELLS, shown >> 2));
    };
    const { x, y } = this.centre;
    this.scrolledTo = { x: along(x, by.x, columns, width), y: along(y, by.y, rows, height) };
  }

  newSeed(): void {
    if (this.source.replay) this.notice = 'A replay has one seed: open its scenario.';
    else if (this.saving) this.notice = 'The replay is still being saved.';
    else {
      this.playback.stop();
      this.playback = new Playback(this.source.battle(drawSeed()), this.playback.ticker.speed);
    }
  }

  save(): void {
    const { replay, path } = this.source;
    if (replay?.header.isTrace) {
      this.notice = 'A trace is not saved as a replay: keep the output of your program.';
    } else if (replay && path !== '-') {
      this.notice = `This replay is already saved, as ${path}`;
    } else {
      this.notice = 'Saving the replay…';
      this.saving ??= this.#save();
    }
  }

  /** Lets a save finish, then releases the robots. */
  async close(): Promise<void> {
    this.playback.ticker.stop();
    if (this.saving && !terminal.paint) printMessage('Still saving the replay. Ctrl-C stops that.');
    await this.saving;
    this.playback.stop();
    await this.source.robots?.dispose();
  }

  async #save(): Promise<void> {
    const { recording } = this.playback;
    try {
      await recording.finished;
      const name = await saveReplay(recording, this.source.path);
      this.notice = `Saved ${name}${this.cutOff ? `, up to step ${recording.steps}` : ''}`;
    } catch (error) {
      this.notice = `Not saved: ${(error as Error).message}`;
    }
    this.saves.push(this.notice);
    this.saving = undefined;
    redraw();
  }
}
