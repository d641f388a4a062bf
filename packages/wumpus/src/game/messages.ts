import { counted } from '@robotwar/core/internal/support';
import type { Action } from './actions.ts';
import type { Moment, Outcome } from './game.ts';
import { EXIT } from './geometry.ts';
import { cellName, type Rules } from './rules.ts';

export const ACTION_LABELS: Readonly<Record<Action, string>> = {
  forward: 'Move forward',
  left: 'Turn left',
  right: 'Turn right',
  grab: 'Grab',
  shoot: 'Shoot',
  climb: 'Climb out',
};

function eventSentence({ event, cell, facing, arrows, hasGold }: Moment, rules: Rules): string {
  const place = cellName(cell, rules);
  const quiver = arrows === 0 ? 'No arrows left.' : `${counted(arrows, 'arrow')} left.`;
  const here = `You are at ${place}, facing ${facing}.`;
  return {
    entered: here,
    turned: here,
    bumped: `You bump into a wall and stay at ${place}, facing ${facing}.`,
    fell: `You fall into a pit at ${place}.`,
    eaten: `The Wumpus eats you at ${place}.`,
    'got-gold': `You got the gold at ${place}!`,
    'no-gold': 'There is nothing here to grab.',
    hit: `You hear a scream: your arrow hit and killed the Wumpus! ${quiver}`,
    missed: `Your arrow missed. ${quiver}`,
    'no-arrow': 'You have no arrows left.',
    climbed: `You climb out ${hasGold ? 'with' : 'without'} the gold.`,
    'no-exit': `There is no way out here: the exit is at ${cellName(EXIT, rules)}.`,
  }[event];
}

const ENDINGS: Readonly<Record<Outcome, string>> = {
  won: 'You win!',
  died: 'You lose.',
  left: 'The game is over.',
  timeout: 'You are out of time.',
  unfinished: 'The game is not finished.',
};

/** What the game says at the start or after a move: what happened, then what can be sensed. */
export function describeMoment(moment: Moment, rules: Rules): string {
  const sentences = [eventSentence(moment, rules)];
  if (moment.outcome !== 'unfinished') return `${sentences[0]} ${ENDINGS[moment.outcome]}`;
  if (moment.percept.stench) sentences.push('You smell a stench.');
  if (moment.percept.breeze) sentences.push('You feel a breeze.');
  if (moment.percept.glitter) sentences.push('You see a glitter.');
  return sentences.join(' ');
}

/** "Won in 12 moves. Score: 988." The course game has no points to tell. */
export function describeResult(
  { outcome, score, moves }: { outcome: Outcome; score: number; moves: readonly unknown[] },
  rules: Rules,
): string {
  const result = {
    won: 'Won in',
    died: 'Died after',
    left: 'Left without the gold after',
    timeout: 'Out of time after',
    unfinished: 'Unfinished after',
  }[outcome];
  const points = hasPoints(rules) ? ` Score: ${score}.` : '';
  return `${result} ${counted(moves.length, 'move')}.${points}`;
}

/** Whether a score is a number of points, or only 1 for a win and else 0. */
export function hasPoints(rules: Rules): boolean {
  return rules.winReward !== 1;
}

/** "31 %". Only what is certain reads 0 % or 100 %. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1 %';
  return chance < 1 && chance >= 0.995 ? '>99 %' : `${Math.round(100 * chance)} %`;
}

/** An expected score, or a difference of two: "12.35" points, or a "4.2 %" chance of winning. */
export function formatValue(value: number, rules: Rules): string {
  return hasPoints(rules) ? value.toFixed(2) : `${(100 * value).toFixed(1)} %`;
}
