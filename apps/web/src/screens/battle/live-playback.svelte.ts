import { Recording } from '@robotwar/core/internal/viewing';
import { download } from '../../platform/download.ts';
import { fetched, messageOf, notices } from '../../platform/notices.svelte.ts';
import { Playback } from '../../views/battle/playback.svelte.ts';
import { gentleBatchesOf } from '../../workers/batches.ts';
import { partsOf, type BattleSource } from '../../workers/battle-source.ts';
import type { ExternalBattle } from '../../workspace/session.ts';

/** One battle on its way into a recording. */
interface Take {
  readonly source: BattleSource;
  readonly stop: ExternalBattle['focus'];
  readonly cancel: AbortController;
  recording?: Recording;
  done?: Promise<void>;
  isBeingSaved?: boolean;
}

/** The playback of a battle that is still being played or read. */
class LivePlayback extends Playback {
  /** Why the battle cannot be shown. */
  failure: string | undefined = $state();
  #take: Take | undefined;

  load(source: BattleSource | undefined, stop?: Take['stop']): void {
    if (source === this.#take?.source) return;
    if (!this.#take?.isBeingSaved) this.#take?.cancel.abort();
    notices.settle('battle');
    this.scene = this.failure = undefined;
    this.select();
    this.#take = source && { source, stop, cancel: new AbortController() };
    if (this.#take) this.#take.done = this.#record(this.#take);
  }

  async saveReplay(): Promise<void> {
    const take = this.#take;
    if (!take || take.isBeingSaved) return;
    take.isBeingSaved = true;
    if (!this.recorded.isWhole)
      notices.tell('The replay is saved as soon as the battle has been played to its end.');
    await take.done;
    take.isBeingSaved = false;
    const { recording } = take;
    if (!recording) return;
    if (recording.status === 'full') {
      notices.complain(
        `The saved replay stops at step ${recording.steps}, since the page can keep no more. The robotwar command saves a battle of any length.`,
      );
    }
    const format = await fetched(import('../../documents/replay-file.ts')).catch(notices.complain);
    if (!format) return;
    const parts: Blob[] = [];
    for await (const lines of gentleBatchesOf(format.replayLines(recording))) {
      parts.push(new Blob([lines.join('')]));
    }
    download(`battle-${recording.header.seed}.jsonl`, parts);
  }

  /** Goes on after another battle is loaded, if it is being saved. */
  async #record(take: Take): Promise<void> {
    try {
      for await (const part of partsOf(take.source, take.cancel.signal)) {
        if (take.cancel.signal.aborted) return;
        if (!Array.isArray(part)) take.recording = new Recording(part);
        else for (const event of part) take.recording!.append(event);
        this.#publish(take);
        if (take.recording!.status !== 'full') continue;
        notices.tell(`This battle is too long to keep: it stops at step ${take.recording!.steps}.`);
        break;
      }
      take.recording?.close();
      this.#publish(take);
    } catch (problem) {
      take.recording = undefined;
      if (take !== this.#take) return notices.complain(problem);
      this.scene = undefined;
      this.failure = messageOf(problem);
    }
  }

  #publish(take: Take): void {
    const { recording, stop } = take;
    if (take !== this.#take || !recording) return;
    this.measure(recording);
    const { step = 0, robot } = stop ?? {};
    // A step can be shown once the next has begun.
    if (this.scene || (recording.steps <= step && recording.status === 'recording')) return;
    this.open(recording, step, robot);
    this.isPlaying = step === 0;
  }
}

export const playback = new LivePlayback();
