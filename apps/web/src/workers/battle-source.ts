import { Battle, readReplay, type BattleEvent, type BattleHeader } from '@robotwar/core';
import { formatDiagnostics } from '@robotwar/core/internal/support';
import { notices } from '../platform/notices.svelte.ts';
import { gentleBatchesOf } from './batches.ts';
import type { BattleSetup } from './robot-tasks.ts';
import { runTask } from './run-task.ts';

interface ReplayFile {
  readonly name: string;
  readonly text: string;
}

export type BattleSource = BattleSetup | ReplayFile;

/** A battle's header, and then its events in batches, from wherever it is played. */
export async function* partsOf(
  source: BattleSource,
  signal: AbortSignal,
): AsyncGenerator<BattleHeader | BattleEvent[], void> {
  if ('text' in source) {
    const replay = readReplay(source.text, { file: source.name });
    yield replay.header;
    yield* gentleBatchesOf(replay.events());
    if (replay.warnings.length > 0)
      notices.complain(formatDiagnostics(source.name, replay.warnings));
  } else if (source.code === undefined) {
    const battle = new Battle(source.scenario, { seed: source.seed, lives: source.lives });
    yield battle.header;
    yield* gentleBatchesOf(battle.events());
  } else yield* runTask('battle', source, signal);
}
