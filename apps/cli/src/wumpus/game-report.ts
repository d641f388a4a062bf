import { printable } from '@robotwar/core/internal/support';
import type { AgentRun, Fault, Game, Review, Rules, World } from '@robotwar/wumpus';
import { describeFaultedGame } from '@robotwar/wumpus/internal/analysis';
import {
  describeMoment,
  describeResult,
  formatValue,
  hasPoints,
  keysOf,
} from '@robotwar/wumpus/internal/game';
import { formatLines, formatSections, formatTable } from '../io/text.ts';
import type { Cave } from './cave.ts';

const CELL_WIDTH = 4;

export interface PlayedGame extends Pick<AgentRun, 'game' | 'remarks'> {
  readonly cave: Cave;
  /** Undefined if the moves were given as keys. */
  readonly agent?: string;
  readonly fault?: Fault;
}

/** The whole cave in plain characters, with its axes numbered as the rule set counts. */
export function drawCave({ width, height, wumpus, gold, pits }: World, { origin }: Rules): string {
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(''));
  const things = { S: [{ x: 0, y: 0 }], W: [wumpus], G: [gold], P: pits };
  for (const [letter, cells] of Object.entries(things)) {
    for (const { x, y } of cells) rows[y]![x] += letter;
  }
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(2)}${cells.map((cell) => (cell || '.').padStart(CELL_WIDTH)).join('')}\n`;
  const drawn = rows.map((row, y) => line(String(y + origin), row));
  const columns = rows[0]!.map((_, x) => String(x + origin));
  return `${drawn.reverse().join('')}${line('', columns)}S start, W Wumpus, G gold, P pit\n`;
}

/** A seed that decided nothing would only make equal games look different. */
function seedOf({ cave, agent }: PlayedGame): number | undefined {
  return cave.file === undefined || agent !== undefined ? cave.seed : undefined;
}

function formatMoves({ game, remarks }: PlayedGame): string {
  const said = (move: number): string[] =>
    remarks.flatMap((remark) => (remark.move === move ? `      # ${remark.text}` : []));
  const moves = game.moves.flatMap((move, index) => [
    ...said(index),
    `${String(index + 1).padStart(4)}  ${move.action.padEnd(8)} ${describeMoment(move, game.rules)}`,
  ]);
  const start = `      ${'start'.padEnd(8)} ${describeMoment(game.start, game.rules)}`;
  return formatLines([start, ...moves, ...said(game.moves.length)]);
}

function formatReview({ moves, summary }: Review, { rules }: Game): string {
  const rows = moves.map(({ action, value, cost, grade, best }, index) => {
    const loss = cost > 0 ? [formatValue(cost, rules), best] : [];
    return [index + 1, action, formatValue(value, rules), grade, ...loss];
  });
  const outlook = hasPoints(rules) ? 'Points to come' : 'Chance to win';
  const header = ['Move', 'Played', outlook, 'Grade', 'Cost', 'Best was'];
  return `${rows.length > 0 ? formatTable([header, ...rows], 'rlrlrl') : ''}${summary}\n`;
}

export function formatGame(played: PlayedGame, review?: Review): string {
  const { cave, game, agent } = played;
  const { rules, world, moves } = game;
  const place = cave.file === undefined ? 'A random cave' : printable(cave.file);
  const player = agent === undefined ? '' : `, played by ${printable(agent)}`;
  const seed = seedOf(played) === undefined ? '' : ` Seed ${cave.seed}.`;
  const keys =
    moves.length > 0
      ? `\nPlay these moves again with --actions ${keysOf(moves.map(({ action }) => action))}`
      : '';
  return formatSections(
    `${place} under ${rules.name} rules${player}.${seed}\n`,
    drawCave(world, rules),
    formatMoves(played),
    `${played.fault ? describeFaultedGame(game) : describeResult(game, rules)}${keys}\n`,
    review && formatReview(review, game),
  );
}

export function gameDocument(played: PlayedGame, review?: Review): object {
  const { game, agent, remarks, fault } = played;
  return {
    rules: game.rules.name,
    outcome: game.outcome,
    score: game.score,
    start: game.start.percept,
    moves: game.moves.map(({ action, percept, score }) => ({ action, percept, score })),
    seed: seedOf(played),
    agent,
    remarks: agent === undefined ? undefined : remarks,
    fault: fault?.message,
    review,
  };
}
