import { printable } from '@robotwar/core/internal/support';
import type { Fault, Game, Remark, Review } from '@robotwar/wumpus';
import { describeFaultedGame } from '@robotwar/wumpus/internal/analysis';
import {
  describeMoment,
  describeResult,
  formatValue,
  hasPoints,
  keysOf,
} from '@robotwar/wumpus/internal/game';
import { formatTable } from '../io/table.ts';
import { drawCave } from './cave-drawing.ts';
import type { ChosenWorld } from './choose-world.ts';

export interface PlayedGame {
  readonly chosen: ChosenWorld;
  readonly game: Game;
  /** Undefined if the moves were given as keys. */
  readonly agent?: string;
  readonly remarks: readonly Remark[];
  readonly fault?: Fault | undefined;
}

/** A seed that decided nothing would only make equal games look different. */
function seedOf({ chosen, agent }: PlayedGame): number | undefined {
  return chosen.file === undefined || agent !== undefined ? chosen.seed : undefined;
}

function formatMoves({ game, remarks }: PlayedGame): string {
  const said = (move: number): string[] =>
    remarks
      .filter((remark) => remark.move === move)
      .map(({ text }) => `      # ${printable(text)}`);
  const lines = [`      ${'start'.padEnd(8)} ${describeMoment(game.start, game.rules)}`];
  game.moves.forEach((move, index) => {
    const number = String(index + 1).padStart(4);
    lines.push(...said(index));
    lines.push(`${number}  ${move.action.padEnd(8)} ${describeMoment(move, game.rules)}`);
  });
  return `${[...lines, ...said(game.moves.length)].join('\n')}\n`;
}

function formatReview({ moves, summary }: Review, { rules }: Game): string {
  const rows = moves.map(({ action, value, cost, grade, best }, index) => [
    index + 1,
    action,
    formatValue(value, rules),
    grade,
    ...(cost > 0 ? [formatValue(cost, rules), best] : []),
  ]);
  const outlook = hasPoints(rules) ? 'Points to come' : 'Chance to win';
  const header = ['Move', 'Played', outlook, 'Grade', 'Cost', 'Best was'];
  return `${rows.length > 0 ? formatTable([header, ...rows], 'rlrlrl') : ''}${summary}\n`;
}

export function formatGame(played: PlayedGame, review?: Review): string {
  const { chosen, game, agent } = played;
  const { rules, world, moves } = game;
  const place = chosen.file === undefined ? 'A random cave' : printable(chosen.file);
  const player = agent === undefined ? '' : `, played by ${printable(agent)}`;
  const seed = seedOf(played) === undefined ? '' : ` Seed ${chosen.seed}.`;
  const keys = moves.length > 0 ? ` Keys: ${keysOf(moves.map(({ action }) => action))}` : '';
  return [
    `${place} under ${rules.name} rules${player}.${seed}\n`,
    drawCave(world, rules),
    formatMoves(played),
    `${played.fault ? describeFaultedGame(game) : describeResult(game, rules)}${keys}\n`,
    ...(review ? [formatReview(review, game)] : []),
  ].join('\n');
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
