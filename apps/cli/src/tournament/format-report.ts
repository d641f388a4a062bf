import { counted, percent, printable } from '@robotwar/core/internal/support';
import { describeComparison } from '@robotwar/core/internal/viewing';
import { formatCsv } from '@robotwar/marking/internal/sheets';
import { formatLines, formatSections, formatTable, styled, type Row } from '../io/text.ts';
import type { MeleeReport, Report, TournamentReport, TournamentSetup } from './report.ts';

const DUEL_COLUMNS = ['wins', 'draws', 'losses', 'score', 'elo', 'eloLow', 'eloHigh'];

/** A row for each entrant, after its place and its name. */
function entrantTable({ standings }: Report, captions: string[], cells: Row[], align = ''): string {
  const rows = standings.map(({ name }, place) => [place + 1, name, ...cells[place]!]);
  return formatTable([['#', ...captions], ...rows], `rl${align.padEnd(captions.length, 'r')}`);
}

function duelTables(report: TournamentReport): string[] {
  const { standings, headToHead, against } = report;
  const captions = ['Entrant', 'Elo', '95 % interval', 'Score', 'Won', 'Drawn', 'Lost'];
  const ratings = standings.map((row) => [
    Math.round(row.elo),
    `${Math.round(row.eloLow)} to ${Math.round(row.eloHigh)}`,
    ...[percent(row.score), row.wins, row.draws, row.losses],
  ]);
  const rivals = against?.map(({ name }) => name) ?? standings.map((_, place) => `#${place + 1}`);
  const pairings = headToHead.map((row, place) =>
    (against?.map(({ scores }) => scores[place]!) ?? row).map((score) =>
      score === null ? '-' : (100 * score).toFixed(1),
    ),
  );
  return [
    entrantTable(report, captions, ratings),
    entrantTable(report, ['Score in % against', ...rivals], pairings),
  ];
}

function meleeTable(report: MeleeReport): string {
  const cells = report.standings.map(({ score, low, high, games }) => [
    percent(score),
    `${percent(low)} to ${percent(high)}`,
    games,
  ]);
  return entrantTable(report, ['Entrant', 'Rivals outranked', '95 % interval', 'Games'], cells);
}

export function formatReport(
  report: TournamentReport | MeleeReport,
  setup: TournamentSetup,
): string {
  const played = report.standings.reduce((sum, row) => sum + row.games, 0);
  const [title, games, tables] =
    'melee' in report
      ? [`${report.melee}-robot melee`, report.games, [meleeTable(report)]]
      : ['Tournament', played / (report.against ? 1 : 2), duelTables(report)];
  const { seed, decided, lookReach, standings, against = [], comparison, lostGame } = report;
  const { width, height, steps } = setup.arena;
  const [teams, side] =
    (setup.team ?? 1) > 1 ? [` in teams of ${setup.team}`, 'team'] : ['', 'robot'];
  const chassis = standings.map((row) => [row.faults, row.chassis]);
  const sections = [
    formatLines([
      `${title} of ${counted(games, 'game')}${teams} on ${width} x ${height}, up to ${counted(steps, 'step')} each. Seed ${seed}.`,
      `${percent(decided / games)} ended with one ${side} left. When the steps run out, the ${side} with more lives wins.`,
      ...(lookReach === null ? [] : [`A look reaches ${counted(lookReach, 'cell')} at most.`]),
    ]),
    ...tables,
    entrantTable(report, ['Entrant', 'Faults', 'Chassis'], chassis, 'rl'),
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
    const advice = isOpen ? ' Use more --rounds to find out.' : '';
    const verdict = styled('bold', describeComparison({ ...comparison, chassisNote: null }));
    const note =
      comparison.chassisNote && ` ${styled('yellow', printable(comparison.chassisNote))}`;
    sections.push(`${verdict}${advice}${note ?? ''}\n`);
  }
  return formatSections(...sections);
}

export function standingsCsv(report: TournamentReport | MeleeReport): string {
  const figures = 'melee' in report ? ['score', 'low', 'high'] : DUEL_COLUMNS;
  const columns = ['name', 'games', ...figures, 'faults', 'chassis', 'path'];
  const rows = report.standings.map((row) => columns.map((key) => Reflect.get(row, key) ?? ''));
  return formatCsv([columns, ...rows]);
}
