import { hasTeams, lineupOf, type WallMap } from '@robotwar/core/internal/model';
import type { BattleState, RobotState } from '@robotwar/core/internal/replay';
import { counted, printable } from '@robotwar/core/internal/support';
import { describeCondition } from '@robotwar/core/internal/viewing';
import { formatTable } from '../io/text.ts';

const PAGE_WIDTH = 80;

/** The field, with its boundary and axis numbers. */
export function drawField(state: BattleState, labels: string[], walls?: WallMap): string {
  const { width, height } = state.header.scenario;
  const margin = String(height - 1).length;
  const labelWidth = labels[0]!.length;
  // A space between cells makes them look square, and keeps longer labels apart.
  const isSpaced = labelWidth > 1 || margin + 2 * width + 4 <= PAGE_WIDTH;
  const cellWidth = labelWidth + Number(isSpaced);
  const [floor, wall] = ['.'.padStart(cellWidth), '#'.repeat(labelWidth).padStart(cellWidth)];
  const groundOf = (y: number): string =>
    (walls
      ? Array.from({ length: width }, (_, x) => (walls.has(x, y) ? wall : floor)).join('')
      : floor.repeat(width)) + (isSpaced ? ' ' : '');

  const rows = Array.from({ length: height }, (_, y) => groundOf(y));
  state.robots.forEach(({ status, x, y }, robot) => {
    if (status !== 'field') return;
    const end = (x + 1) * cellWidth;
    rows[y] = rows[y]!.slice(0, end - labelWidth) + labels[robot] + rows[y]!.slice(end);
  });

  const labelEvery = String(width - 1).length < cellWidth ? 1 : 5;
  let axis = '';
  for (let x = 0; x < width; x += labelEvery) {
    axis = axis.padEnd(margin + 1 + (x + 1) * cellWidth) + String(x);
  }
  const boundary = `${' '.repeat(margin)} +${'-'.repeat(groundOf(0).length)}+\n`;
  const numbered = rows.map((row, y) => `${String(y).padStart(margin)} |${row}|\n`);
  return `${axis}\n${boundary}${numbered.join('')}${boundary}`;
}

/** A line for each robot, and a second for what one of the 2025 edition has left. */
export function drawLegend({ header, robots, queue }: BattleState, labels: string[]): string {
  const placeInQueue = new Map([...queue].map((robot, place) => [robot, place + 1]));
  const whereabouts = ({ status, x, y }: RobotState, robot: number): string => {
    if (status === 'field') return `at (${x}, ${y})`;
    if (status === 'queue') return `number ${placeInQueue.get(robot)} in the queue`;
    return status === 'out' ? 'out' : 'not yet placed';
  };
  const lineup = hasTeams(header.scenario) ? lineupOf(header.scenario) : undefined;
  const rows = robots.map((state, robot) => [
    ` ${labels[robot]}`,
    state.name,
    ...(lineup ? [`team ${lineup.teams[lineup.teamOf[robot]!]!.name}`] : []),
    state.type,
    counted(state.lives, 'life', 'lives'),
    counted(state.kills, 'kill'),
    whereabouts(state, robot),
  ]);
  const indent = ' '.repeat(labels[0]!.length + 5);
  return formatTable(rows, 'lllllll')
    .split(/(?<=\n)/)
    .map((line, robot) => {
      const condition = describeCondition(robots, robot);
      return condition ? `${line}${indent}${printable(condition)}\n` : line;
    })
    .join('');
}
