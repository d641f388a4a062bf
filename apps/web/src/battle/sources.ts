import { Battle, readReplay, type BattleEvent, type BattleHeader } from '@robotwar/core';
import { formatDiagnostics } from '@robotwar/core/internal/support';
import { notices } from '../shell/notices.svelte.ts';
import { gentleBatchesOf } from '../workers/batches.ts';
import type { BattleSetup } from '../workers/robot-tasks.ts';
import { runTask } from '../workers/run-task.ts';

interface ReplayFile {
  readonly name: string;
  readonly text: string;
}

export type Source = BattleSetup | ReplayFile;

/** A battle's header, and then its events in batches, from wherever it is played. */
export async function* partsOf(
  source: Source,
  signal: AbortSignal,
): AsyncGenerator<BattleHeader | BattleEvent[], void> {
  if ('text' in source) {
    const replay = readReplay(source.text, { file: source.name });
    yield replay.header;
    yield* gentleBatchesOf(replay.events());
    if (replay.warnings.length > 0)
      notices.complain(formatDiagnostics(source.name, replay.warnings));
  } else if (source.code === undefined) {
    const battle = new Battle(source.scenario, source);
    yield battle.header;
    yield* gentleBatchesOf(battle.events());
  } else yield* runTask('battle', source, signal);
}
