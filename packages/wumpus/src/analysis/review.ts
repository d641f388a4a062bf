import type { Action } from '../game/actions.ts';
import type { Game } from '../game/game.ts';
import { Knowledge } from '../inference/knowledge.ts';
import { ACTION_LABELS, formatValue, hasPoints } from '../game/messages.ts';
import type { Rules, RulesName } from '../game/rules.ts';
import { ROUNDING } from '../solver/search.ts';
import { analyze, type Analysis } from '../solver/solver.ts';
import { COURSE_SIZE } from '../game/world.ts';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** Values and costs are expected points; in the course game, chances of winning. */
export interface ReviewedMove extends Analysis {
  readonly action: Action;
  /** What the action gave away against the best one, by what could be known at the time. */
  readonly cost: number;
  readonly grade: Grade;
  /** One sentence. */
  readonly comment: string;
}

export interface Review {
  readonly rules: RulesName;
  /** In step with the game's moves. It stops short where the percepts left the prior. */
  readonly moves: readonly ReviewedMove[];
  readonly totalCost: number;
  /** A few sentences on the game as a whole. */
  readonly summary: string;
}

/** The most that a move of each grade costs, as a share of what a win is worth. */
const GRADE_LIMITS: readonly (readonly [Grade, number])[] = [
  ['best', 0],
  ['good', 0.005],
  ['inaccuracy', 0.025],
  ['mistake', 0.1],
  ['blunder', Infinity],
];

function describeCost(cost: number, rules: Rules): string {
  return `${formatValue(cost, rules)} ${hasPoints(rules) ? 'points' : 'in chance of winning'}`;
}

function gradeMove(action: Action, analysis: Analysis, rules: Rules): ReviewedMove {
  const loss = analysis.value - analysis.values[action];
  // Each of a plan's choices may be off by a rounding.
  if (loss < 100 * ROUNDING) {
    return { ...analysis, action, best: action, cost: 0, grade: 'best', comment: 'A best move.' };
  }
  const [grade] = GRADE_LIMITS.find(([, limit]) => loss <= limit * rules.winReward)!;
  const better = ACTION_LABELS[analysis.best].toLowerCase();
  const comment = `It cost ${describeCost(loss, rules)}: best was to ${better}.`;
  return { ...analysis, action, cost: loss, grade, comment };
}

function summarize(game: Game, moves: readonly ReviewedMove[], totalCost: number): string {
  const { rules } = game;
  const sentences = [];
  if (moves[0]) {
    const value = formatValue(moves[0].value, rules);
    const outlook = hasPoints(rules) ? `averages ${value} points` : `wins ${value} of the time`;
    const verdict =
      totalCost === 0
        ? 'Every choice was a best one.'
        : `The choices cost ${describeCost(totalCost, rules)} in all.`;
    sentences.push(`From this start, perfect play ${outlook}.`, verdict);
  } else {
    sentences.push('There is no move to grade.');
  }
  if (moves.length < game.moves.length) {
    sentences.push(
      `Moves from ${moves.length + 1} on are not graded: no random ${rules.name} cave gives these percepts.`,
    );
  }
  if (!rules.sizeIsKnown) sentences.push('Moves are graded as if the size had been known.');
  return sentences.join(' ');
}

/** Whether the solver covers this game's cave. It gives away the size, so ask only at the end. */
export function canReview({ world }: Pick<Game, 'world'>): boolean {
  return world.width === COURSE_SIZE.width && world.height === COURSE_SIZE.height;
}

/** The graded moves, and what the player knew after the last of them. */
function gradeMoves(game: Game): {
  moves: ReviewedMove[];
  totalCost: number;
  knowledge: Knowledge;
} {
  const knowledge = new Knowledge(game.rules.name, game.start.percept, COURSE_SIZE);
  const moves: ReviewedMove[] = [];
  for (const { action, percept } of game.moves) {
    const analysis = analyze(knowledge);
    if (!analysis) break;
    moves.push(gradeMove(action, analysis, game.rules));
    knowledge.record(action, percept);
  }
  return { moves, totalCost: moves.reduce((sum, { cost }) => sum + cost, 0), knowledge };
}

/** Grades each move against perfect play. Undefined unless the cave is 4 x 4. */
export function reviewGame(game: Game): Review | undefined {
  if (!canReview(game)) return undefined;
  const { moves, totalCost } = gradeMoves(game);
  return { rules: game.rules.name, moves, totalCost, summary: summarize(game, moves, totalCost) };
}

/**
 * All that a game gave away: its choices' costs and, if it was cut short, what was still to be had.
 * Over random worlds its mean is the gap to perfect play, with the luck taken out.
 */
export function shortfallOf(game: Game): number | undefined {
  if (!canReview(game)) return undefined;
  const { moves, totalCost, knowledge } = gradeMoves(game);
  if (moves.length < game.moves.length) return undefined;
  const wasCutShort = game.outcome === 'timeout' || game.outcome === 'unfinished';
  return totalCost + (wasCutShort ? (analyze(knowledge)?.value ?? 0) : 0);
}
