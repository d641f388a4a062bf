import { join } from 'node:path';
import { counted, printable } from '@robotwar/core/internal/support';
import type { ExerciseGame } from '@robotwar/exercises';
import {
  holdContest,
  type ContestResult,
  type ContestSettings,
} from '@robotwar/marking/internal/contest';
import { OutputFolder } from '@robotwar/marking/internal/output';
import { Interrupted, withStopSignal } from '../io/errors.ts';
import { drawSeed } from '../io/options.ts';
import { ProgressBar } from '../io/progress.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatTable } from '../io/table.ts';

export type ContestOptions = Partial<ContestSettings> & {
  readonly out: string;
  readonly json?: boolean;
};

function formatContest({
  seed,
  games,
  played,
  standings,
  landmarks,
  leftOut,
  notes,
}: ContestResult): string {
  const figuresOf = (row: ContestResult['landmarks'][number]): number[] =>
    'elo' in row ? [row.elo, row.eloLow, row.eloHigh] : [row.score, row.low, row.high];
  const all = [
    ...standings,
    ...landmarks.map((each) => ({ ...each, rank: '', student: '(landmark)' })),
  ];
  const isElo = 'elo' in all[0]!;
  const rows = all
    .sort((a, b) => figuresOf(b)[0]! - figuresOf(a)[0]!)
    .map((row) => {
      const [rating, ...ends] = figuresOf(row)
        .filter(Number.isFinite)
        .map((each) => each.toFixed(isElo ? 0 : 2));
      return [row.rank, row.student, row.name, rating!, ends.join(' to ')];
    });
  const remarks = [
    ...leftOut.map(({ student, reason }) => `Left out: ${student}: ${reason}`),
    ...notes,
  ];
  return [
    `${counted(standings.length, 'entrant')} and ${counted(games, 'game')}, ${counted(played, 'of them', 'of them')} new. Seed ${seed}.\n`,
    formatTable(
      [['Rank', 'Student', 'Entrant', isElo ? 'Elo' : 'Score', '95 % interval'], ...rows],
      'rllrr',
    ),
    remarks.map((remark) => `${printable(remark)}\n`).join(''),
  ].join('\n');
}

/** `contest` and `wumpus contest`. */
export async function contestCommand(
  game: ExerciseGame,
  source: string,
  options: ContestOptions,
): Promise<void> {
  const { out, seed = OutputFolder.seedOf(out) ?? drawSeed() } = options;
  const bars = new Map<string, ProgressBar>();
  function onProgress(unit: string, done: number, total: number): void {
    if (!bars.has(unit)) bars.set(unit, new ProgressBar(total, unit));
    bars.get(unit)!.update(done);
  }
  const onWarning = (warning: string): void => console.error(printable(`warning: ${warning}`));
  const result = await withStopSignal((signal) =>
    holdContest(source, { ...options, game, seed, signal, onProgress, onWarning })
      .finally(() => bars.forEach((bar) => bar.clear()))
      .catch((error: unknown) => {
        if (!signal.aborted) throw error;
        console.error(
          'Interrupted. The finished games are kept: the same command goes on from there.',
        );
        throw new Interrupted();
      }),
  );
  await (options.json ? printJson(result) : print(formatContest(result)));
  console.error(
    printable(
      `Open ${join(out, 'public', 'index.html')}. That folder is for the class, and the rest of ${out} is for you alone.`,
    ),
  );
}
