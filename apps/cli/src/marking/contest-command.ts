import { join } from 'node:path';
import { counted } from '@robotwar/core/internal/support';
import { holdContest } from '@robotwar/marking/internal/contest';
import type { ContestResult, ContestSettings } from '@robotwar/marking/internal/contest';
import { OutputFolder } from '@robotwar/marking/internal/output';
import { Interrupted, withStopSignal } from '../io/errors.ts';
import { printMessage, printResult, type JsonOption } from '../io/output.ts';
import { withProgressBar } from '../io/progress.ts';
import { drawSeed } from '../io/repeat.ts';
import { formatLines, formatTable } from '../io/text.ts';

type ContestOptions = Partial<ContestSettings> & JsonOption & Pick<ContestSettings, 'game' | 'out'>;

function formatContest(result: ContestResult): string {
  const { seed, games, played, standings, landmarks, leftOut, notes } = result;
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
  const header = ['Rank', 'Student', 'Entrant', isElo ? 'Elo' : 'Score', '95 % interval'];
  const absent = leftOut.map(({ student, reason }) => `Left out: ${student}: ${reason}`);
  return [
    `${counted(standings.length, 'entrant')} and ${counted(games, 'game')}, ${counted(played, 'of them', 'of them')} new. Seed ${seed}.\n`,
    formatTable([header, ...rows], 'rllrr'),
    formatLines([...absent, ...notes]),
  ].join('\n');
}

/** `contest` and `wumpus contest`. */
export async function contestCommand(source: string, options: ContestOptions): Promise<void> {
  const { out, seed = OutputFolder.seedOf(out) ?? drawSeed() } = options;
  const onWarning = (warning: string): void => printMessage(`warning: ${warning}`);
  const result = await withStopSignal((signal) =>
    withProgressBar((onProgress) =>
      holdContest(source, { ...options, seed, signal, onProgress, onWarning }),
    ).catch((error: unknown) => {
      const kept = 'The finished games are kept. Run the same command again to continue.';
      throw signal.aborted ? new Interrupted(`Interrupted. ${kept}`) : error;
    }),
  );
  await printResult(options, result, () => formatContest(result));
  printMessage(
    `Open ${join(out, 'public', 'index.html')}. That folder is for the class, and the rest of ${out} is for you alone.`,
  );
}
