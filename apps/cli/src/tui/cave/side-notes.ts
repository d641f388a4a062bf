import type { Action, Cell, Game } from '@robotwar/wumpus';
import type { Advice, GameView } from '@robotwar/wumpus/internal/analysis';
import { ACTION_LABELS, cellName, hasPoints } from '@robotwar/wumpus/internal/game';
import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
import { styled } from '../../io/stdout.ts';
import { keyCap } from '../ui/keys.ts';
import { bold, dim, fit, plain } from '../ui/text.ts';
import { FACING_ARROWS } from './cell-picture.ts';

const ACTION_KEYS: Readonly<Record<Action, string>> = {
  forward: '↑ 1',
  left: '← 2',
  right: '→ 3',
  shoot: 's 4',
  grab: 'g',
  climb: 'c',
};

export function statusNotes({ now, rules }: Game): string[] {
  const { cell, facing, arrows, score, hasGold } = now;
  const facts = [
    `${dim('Arrows')} ${arrows}`,
    ...(hasPoints(rules) ? [`${dim('Score')} ${score}`] : []),
    ...(hasGold ? [styled(['bold', 'yellow'], 'Gold')] : []),
  ];
  const place = `${dim('At')} ${cellName(cell, rules)}  ${dim('Facing')} ${facing}`;
  return [`${place} ${FACING_ARROWS[facing]}`, facts.join('  ')];
}

/** The goal and the keys, for a player who has read nothing. */
export function goalNotes({ rules }: Game): string[] {
  const exit = cellName({ x: 0, y: 0 }, rules);
  return [
    rules.goldWinsAtOnce ? 'Find the gold.' : `Grab the gold, then climb out at ${exit}.`,
    'A breeze means a pit next door, and a stench the Wumpus.',
    '',
    ...rules.actions.map((action) => fit(keyCap(ACTION_KEYS[action]), 5) + ACTION_LABELS[action]),
    `${fit(keyCap('h'), 5)}Ask the coach`,
  ];
}

/** The best move and why, then the cells that could be explored next, nearest first. */
export function coachNotes(advice: Advice, view: GameView, { rules }: Game): string[] {
  const { action, why, beliefs } = advice;
  const distance = (a: Cell, b = view.cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const visited = view.cells.filter((cell) => cell.visited);
  const frontier = beliefs.cells
    .filter((cell, index) => !view.cells[index]!.visited && cell.verdict !== 'outside')
    .filter((cell) => visited.some((other) => distance(cell, other) === 1))
    .sort((a, b) => distance(a) - distance(b));
  const key = keyCap(ACTION_KEYS[action][0]!);
  return [
    `${bold(`Coach: ${ACTION_LABELS[action].toLowerCase()}`)} (${key})`,
    why,
    ...(beliefs.prior === 'wider' ? [dim('No random cave fits these percepts.')] : []),
    ...(beliefs.isExact ? [] : [dim('The chances of pits are estimates.')]),
    '',
    ...frontier.map((cell) => `${bold(cellName(cell, rules))} ${cell.reason}`),
  ];
}

/** What the agent last said, up to the move that is shown. */
export function remarkNotes({ record, choicesShown }: CaveSession): string[] {
  const said = record.remarks?.filter(({ move }) => move < choicesShown) ?? [];
  const last = said.at(-1)?.move;
  if (last === undefined) return [];
  const texts = said.filter(({ move }) => move === last).map(({ text }) => plain(text));
  return [dim(`At move ${last + 1} it said:`), ...texts];
}
