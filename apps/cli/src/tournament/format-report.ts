import { counted, percent, printable } from '@robotwar/core/internal/support';
import { describeComparison } from '@robotwar/core/internal/viewing';
import { formatLines, formatSections, formatTable, styled } from '../io/text.ts';
import type { MeleeReport, Report, TournamentReport, TournamentSetup } from './report.ts';

/** A row for each entrant, after its place and its name. */
function entrantTable<Row extends { readonly name: string }>(
  standings: readonly Row[],
  captions: readonly string[],
  cellsOf: (row: Row, place: number) => (string | number)[],
  align = 'r'.repeat(captions.length),
): string {
  const rows = standings.map((row, place) => [place + 1, row.name, ...cellsOf(row, place)]);
  return formatTable([['#', ...captions], ...rows], `rl${align}`);
}

function formatReport(
  title: string,
  games: number,
  tables: string[],
  report: Report,
  setup: TournamentSetup,
): string {
  const { seed, decided, lookReach, standings, against = [], comparison, lostGame } = report;
  const { width, height, steps } = setup.arena;
  const [teams, side] =
    (setup.team ?? 1) > 1 ? [` in teams of ${setup.team}`, 'team'] : ['', 'robot'];
  const sections = [
    formatLines([
      `${title} of ${counted(games, 'game')}${teams} on ${width} x ${height}, up to ${counted(steps, 'step')} each. Seed ${seed}.`,
      `${percent(decided / games)} ended with one ${side} left; at time-up, more lives win.`,
      ...(lookReach === null ? [] : [`A look reaches ${counted(lookReach, 'cell')} at most.`]),
    ]),
    ...tables,
    entrantTable(
      standings,
      ['Entrant', 'Faults', 'Chassis'],
      (row) => [row.faults, row.chassis],
      'rl',
    ),
    formatLines(report.leftOut.map(({ entrant, reason }) => `Left out: ${entrant}: ${reason}`)),
  ];
  for (const { name, faults, faultyGame } of [...standings, ...against]) {
    if (faultyGame === null) continue;
    const warning = `${printable(name)} lost ${counted(faults, 'turn')} to errors or illegal actions.`;
    sections.push(`${styled('yellow', warning)} See why:\n  ${faultyGame} --show kills\n`);
  }
  if (lostGame) {
    const { loser, winner, command } = lostGame;
    sections.push(`${printable(`See a game that ${loser} lost to ${winner}:`)}\n  ${command}\n`);
  }
  if (comparison) {
    const isOpen = comparison.verdict === 'too-close' && !comparison.neitherPlayed;
    const advice = isOpen ? ' More --rounds may tell.' : '';
    const verdict = styled('bold', describeComparison({ ...comparison, chassisNote: null }));
    const note =
      comparison.chassisNote && ` ${styled('yellow', printable(comparison.chassisNote))}`;
    sections.push(`${verdict}${advice}${note ?? ''}\n`);
  }
  return formatSections(...sections);
}

export function formatTournament(report: TournamentReport, setup: TournamentSetup): string {
  const { standings, headToHead, against } = report;
  const captions = ['Entrant', 'Elo', '95 % interval', 'Score', 'Won', 'Drawn', 'Lost'];
  const ratings = entrantTable(standings, captions, (row) => [
    ...[Math.round(row.elo), `${Math.round(row.eloLow)} to ${Math.round(row.eloHigh)}`],
    ...[percent(row.score), row.wins, row.draws, row.losses],
  ]);
  const rivals = against?.map(({ name }) => name) ?? standings.map((_, place) => `#${place + 1}`);
  const pairings = entrantTable(standings, ['Score in % against', ...rivals], (_, place) =>
    (against?.map(({ scores }) => scores[place]!) ?? headToHead[place]!).map((score) =>
      score === null ? '-' : (100 * score).toFixed(1),
    ),
  );
  const games = standings.reduce((sum, row) => sum + row.games, 0) / (against ? 1 : 2);
  return formatReport('Tournament', games, [ratings, pairings], report, setup);
}

export function formatMelee(report: MeleeReport, setup: TournamentSetup): string {
  const table = entrantTable(
    report.standings,
    ['Entrant', 'Rivals outranked', '95 % interval', 'Games'],
    ({ score, low, high, games }) => [percent(score), `${percent(low)} to ${percent(high)}`, games],
  );
  return formatReport(`${report.melee}-robot melee`, report.games, [table], report, setup);
}
