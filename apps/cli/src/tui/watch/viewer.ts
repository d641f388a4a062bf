import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { counted } from '@robotwar/core/internal/support';
import { Focus } from '@robotwar/core/internal/viewing';
import { commandLine } from '@robotwar/programs/internal/system';
import {
  openBattleSource,
  refuseChangesToReplay,
  repeatCommand,
  type BattleSourceOptions,
  type ReplaySource,
  type ScenarioSource,
} from '../../battle/battle-source.ts';
import { drawSeed } from '../../io/options.ts';
import type { Duel } from '../../tournament/open-duel.ts';
import { Model } from '../model.ts';
import { Playback } from './playback.ts';
import { saveReplay } from './save-replay.ts';
import { Viewport } from './viewport.ts';

const FIRST_SPEED = 4;

/** Everything that the battle screen shows: a scenario's battles, or a replay. */
export class Viewer extends Model {
  readonly source: ScenarioSource | ReplaySource;
  readonly viewport = new Viewport();
  focus = new Focus();
  playback: Playback;
  /** The answer to the last key. */
  notice = '';
  /** What became of each attempt to save. */
  readonly saves: string[] = [];
  readonly #path: string;
  readonly #options: BattleSourceOptions;
  #saving: Promise<void> | undefined;

  constructor(source: ScenarioSource | ReplaySource, path: string, options: BattleSourceOptions) {
    super();
    this.source = source;
    this.#path = path;
    this.#options = options;
    this.playback = this.#play(options.seed ?? drawSeed(), FIRST_SPEED);
  }

  /** The command that shows this battle again. */
  get command(): string {
    if (this.source.kind === 'replay') return commandLine(['watch', this.#path]);
    const { seed } = this.playback.recording.header;
    return (
      this.source.watchCommand?.(seed) ?? repeatCommand('watch', this.#path, seed, this.#options)
    );
  }

  /** Why the recording stops before the battle's end, if it does. */
  get cutOff(): string | undefined {
    const { recorder, recording } = this.playback;
    const { status, steps, store, length } = recording;
    if (recorder.failure) return `Stopped in step ${steps}: ${recorder.failure.message}`;
    if (status === 'full') {
      return `The recording is full after ${counted(steps, 'step')}; the run command has no such limit.`;
    }
    const hasEnd = length > 0 && store.typeAt(length - 1) === 'end';
    return status === 'complete' && !hasEnd
      ? `This replay is cut off in step ${steps}.`
      : undefined;
  }

  get isSaving(): boolean {
    return this.#saving !== undefined;
  }

  newSeed(): void {
    if (this.source.kind === 'replay') this.notice = 'A replay has one seed: open its scenario.';
    else if (this.isSaving) this.notice = 'The replay is still being saved.';
    else {
      this.playback.stop();
      this.playback = this.#play(drawSeed(), this.playback.ticker.speed);
    }
  }

  save(): void {
    if (this.playback.recording.header.isTrace) {
      this.notice = 'A trace is not saved as a replay: keep the output of your program.';
      return;
    }
    if (this.source.kind === 'replay' && this.#path !== '-') {
      this.notice = `This replay is already saved, as ${this.#path}`;
      return;
    }
    this.notice = 'Saving the replay…';
    this.#saving ??= this.#save();
  }

  /** Lets a save finish, then releases the robots. */
  async close(): Promise<void> {
    this.playback.ticker.stop();
    await this.#saving;
    this.playback.stop();
    if (this.source.kind === 'scenario') await this.source.robots.dispose();
  }

  #play(seed: number, speed: number): Playback {
    const { source } = this;
    const record = source.kind === 'replay' ? source.replay : source.newBattle(seed);
    return new Playback(record, speed, () => this.changed());
  }

  async #save(): Promise<void> {
    const { recorder, recording } = this.playback;
    try {
      await recorder.finished;
      const name = await saveReplay(recording, this.#path);
      this.notice = `Saved ${name}${this.cutOff ? `, up to step ${recording.steps}` : ''}`;
    } catch (error) {
      this.notice = `Not saved: ${(error as Error).message}`;
    }
    this.saves.push(this.notice);
    this.#saving = undefined;
    this.changed();
  }
}

/** It starts with the first of the user's own robots selected, so that its marks show. */
export function duelViewer(duel: Duel, seed?: number): Viewer {
  const viewer = new Viewer({ kind: 'scenario', ...duel }, 'duel', { seed });
  const own = duel.scenario.robots.findIndex(({ type }) => !Object.hasOwn(BUILT_IN_TYPES, type));
  viewer.focus = viewer.focus.select(Math.max(0, own));
  return viewer;
}

export async function openViewer(path: string, options: BattleSourceOptions): Promise<Viewer> {
  const source = await openBattleSource(path, options);
  if (source.kind === 'replay') refuseChangesToReplay(source, options);
  const viewer = new Viewer(source, path, options);
  if (source.kind === 'replay' && path === '-') {
    // Waiting on a slow pipe would freeze the screen, so the pipe is read first.
    viewer.playback.ticker.stop();
    await viewer.playback.recorder.finished;
    if (!viewer.playback.timeline.isAtEnd) viewer.playback.togglePlay();
  }
  return viewer;
}
