import { Battle } from '@robotwar/core';
import { formatDiagnostics } from '@robotwar/core/internal/support';
import { fetched, notices } from '../platform/notices.svelte.ts';
import { gentleBatchesOf } from './batches.ts';
import type { BattleSetup, Part } from './robot-tasks.ts';
import { runTask } from './run-task.ts';

/** `replay` is the id of a work. */
export type BattleSource = BattleSetup | { readonly name: string; readonly replay: string };

/** A battle's header, and then its events in batches, from wherever it is played. */
export async function* partsOf(source: BattleSource, signal: AbortSignal): AsyncGenerator<Part> {
  if ('replay' in source) {
    const { storedReplay } = await fetched(import('../documents/replay-file.ts'));
    const replay = await storedReplay(source.replay, source.name);
    yield replay.header;
    yield* gentleBatchesOf(replay.events());
    const remarks = formatDiagnostics(source.name, replay.warnings);
    if (remarks && replay.header.isTrace) notices.tell(remarks);
    else if (remarks) notices.complain(remarks, 'battle');
  } else if (source.robots.length === 0) {
    const { scenario, seed, lives, lookReach } = source;
    const battle = new Battle(scenario, { seed, lives, lookReach });
    yield battle.header;
    yield* gentleBatchesOf(battle.events());
  } else yield* runTask('battle', source, signal);
}
