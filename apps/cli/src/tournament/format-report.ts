import { counted, percent, printable } from '@robotwar/core/internal/support';
import { describeComparison } from '@robotwar/core/internal/viewing';
import { styled } from '../io/stdout.ts';
import { formatTable } from '../io/table.ts';
import type { ContestReport } from './contest-report.ts';
import type { MeleeReport } from './melee-report.ts';
import type { TournamentReport } from './tournament-report.ts';
import type { TournamentSetup } from './tournament-setup.ts';

function standingsTable({ standings }: TournamentReport): string {
  const rows = standings.map((row, place) => [
    ...[place + 1, row.name, Math.round(row.elo)],
    `${Math.round(row.eloLow)} to ${Math.round(row.eloHigh)}`,
    ...[percent(row.score), row.wins, row.draws, row.losses],
  ]);
  const captions = ['#', 'Entrant', 'Elo', '95 % interval', 'Score', 'Won', 'Drawn', 'Lost'];
  return formatTable([captions, ...rows], 'rlrrrrrr');
}

function headToHeadTable({ standings, headToHead, against }: TournamentReport): string {
  const columns = against?.map(({ name }) => name) ?? standings.map((_, place) => `#${place + 1}`);
  const rows = standings.map(({ name }, place) => [
    ...[place + 1, name],
    ...(against?.map(({ scores }) => scores[place]!) ?? headToHead[place]!).map((score) =>
      score === null ? '-' : (100 * score).toFixed(1),
    ),
  ]);
  const captions = ['#', 'Score in % against', ...columns];
  return formatTable([captions, ...rows], `rl${'r'.repeat(columns.length)}`);
}

function meleeTable({ standings }: MeleeReport): string {
  const rows = standings.map(({ name, score, low, high, games }, place) => [
    place + 1,
    name,
    percent(score),
    `${percent(low)} to ${percent(high)}`,
    games,
  ]);
  return formatTable(
    [['#', 'Entrant', 'Rivals outranked', '95 % interval', 'Games'], ...rows],
    'rlrrr',
  );
}

function chassisTable({ standings }: ContestReport): string {
  const rows = standings.map(({ name, faults, chassis }, place) => [
    place + 1,
    name,
    faults,
    chassis,
  ]);
  return formatTable([['#', 'Entrant', 'Faults', 'Chassis'], ...rows], 'rlrl');
}

function heading(
  title: string,
  games: number,
  report: ContestReport,
  setup: TournamentSetup,
): string {
  const { seed, decided, lookReach } = report;
  const { width, height, steps } = setup.arena;
  const [teams, side] =
    (setup.team ?? 1) > 1 ? [` in teams of ${setup.team}`, 'team'] : ['', 'robot'];
  const reach = lookReach === null ? '' : `A look reaches ${counted(lookReach, 'cell')} at most.\n`;
  return (
    `${title} of ${counted(games, 'game')}${teams} on ${width} x ${height}, up to ${counted(steps, 'step')} each. Seed ${seed}.\n` +
    `${percent(decided / games)} ended with one ${side} left; at time-up, more lives win.\n${reach}`
  );
}

/** The sections that follow the standings. */
function remarks(report: ContestReport & Pick<TournamentReport, 'against'>): string[] {
  const { standings, comparison, lostGame, leftOut } = report;
  const sections = [
    chassisTable(report),
    leftOut
      .map(({ entrant, reason }) => `${printable(`Left out: ${entrant}: ${reason}`)}\n`)
      .join(''),
  ];
  for (const { name, faults, faultyGame } of [...standings, ...(report.against ?? [])]) {
    if (faultyGame === null) continue;
    const warning = `${printable(name)} lost ${counted(faults, 'turn')} to errors or illegal actions.`;
    sections.push(`${styled('yellow', warning)} See why:\n  ${faultyGame} --show kills\n`);
  }
  if (lostGame) {
    const { loser, winner, command } = lostGame;
    sections.push(`${printable(`See a game that ${loser} lost to ${winner}:`)}\n  ${command}\n`);
  }
  if (comparison) {
    const advice = comparison.verdict === 'too-close' ? ' More --rounds may tell.' : '';
    const verdict = styled('bold', describeComparison({ ...comparison, chassisNote: null }));
    const note =
      comparison.chassisNote && ` ${styled('yellow', printable(comparison.chassisNote))}`;
    sections.push(`${verdict}${advice}${note ?? ''}\n`);
  }
  return sections.filter(Boolean);
}

export function formatReport(report: TournamentReport, setup: TournamentSetup): string {
  const games =
    report.standings.reduce((sum, row) => sum + row.games, 0) / (report.against ? 1 : 2);
  const tables = [standingsTable(report), headToHeadTable(report)];
  return [heading('Tournament', games, report, setup), ...tables, ...remarks(report)].join('\n');
}

export function formatMeleeReport(report: MeleeReport, setup: TournamentSetup): string {
  const title = heading(`${report.melee}-robot melee`, report.games, report, setup);
  return [title, meleeTable(report), ...remarks(report)].join('\n');
}
