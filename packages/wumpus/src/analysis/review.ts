import { counted } from '@robotwar/core/internal/support';
import type { Action } from '../game/actions.ts';
import type { Game, Moment } from '../game/game.ts';
import { Knowledge } from '../inference/knowledge.ts';
import { ACTION_LABELS, formatValue, hasPoints } from '../game/messages.ts';
import type { Rules, RulesName } from '../game/rules.ts';
import { ROUNDING } from '../solver/search.ts';
import { analyze, type Analysis } from '../solver/solver.ts';
import { COURSE_SIZE, hasCourseSize } from '../game/world.ts';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** Values and costs are expected points; in the course game, chances of winning. */
export interface ReviewedMove extends Analysis {
  readonly action: Action;
  /**
   * What the action gave away against the best one, by what could be known at the time. The move
   * that runs out of time also gives away all that was still to be had.
   */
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

// Each of a plan's choices may be off by a rounding.
const LEAST_COST = 100 * ROUNDING;

function gradeOf(cost: number, rules: Rules): Grade {
  return GRADE_LIMITS.find(([, limit]) => cost <= limit * rules.winReward)![0];
}

function gradeMove(
  action: Action,
  analysis: Analysis,
  isRepeat: boolean,
  rules: Rules,
): ReviewedMove {
  const cost = analysis.value - analysis.values[action];
  const better = `best was to ${ACTION_LABELS[analysis.best].toLowerCase()}`;
  if (cost >= LEAST_COST) {
    const comment = `It cost ${describeCost(cost, rules)}: ${better}.`;
    return { ...analysis, action, cost, grade: gradeOf(cost, rules), comment };
  }
  // Where actions are free, going round in circles costs nothing until the time is up.
  if (isRepeat && action !== analysis.best) {
    const comment = `It led nowhere new: ${better}.`;
    return { ...analysis, action, cost: 0, grade: 'good', comment };
  }
  return { ...analysis, action, best: action, cost: 0, grade: 'best', comment: 'A best move.' };
}

function chargeTimeout(move: ReviewedMove, forfeited: number, rules: Rules): ReviewedMove {
  const cost = move.cost + forfeited;
  if (cost < LEAST_COST) return move;
  const comment = `The time ran out, which cost ${describeCost(cost, rules)}.`;
  return { ...move, cost, grade: gradeOf(cost, rules), comment };
}

interface Grading extends Pick<Review, 'moves' | 'totalCost'> {
  /** What perfect play would still get: 0 once the game is over, undefined outside the prior. */
  readonly stillToCome: number | undefined;
}

function describeOutlook(value: number, rules: Rules): string {
  const amount = formatValue(value, rules);
  const result = hasPoints(rules) ? `averages ${amount} points` : `wins ${amount} of the time`;
  return `perfect play ${result}`;
}

function judgeChoices({ rules, isOver }: Game, { moves, totalCost }: Grading): string {
  if (totalCost > 0) return `The choices cost ${describeCost(totalCost, rules)} in all.`;
  const idle = moves.filter(({ grade }) => grade !== 'best').length;
  if (idle > 0) return `${counted(idle, 'move')} led nowhere new.`;
  return isOver ? 'Every choice was a best one.' : 'No choice has cost anything yet.';
}

function summarize(game: Game, grading: Grading): string {
  const { rules } = game;
  const { moves, stillToCome } = grading;
  const start = moves[0] && `From this start, ${describeOutlook(moves[0].value, rules)}.`;
  const sentences = start ? [start, judgeChoices(game, grading)] : ['There is no move to grade.'];
  if (game.outcome === 'timeout') sentences.push('The time ran out.');
  if (!game.isOver && stillToCome !== undefined) {
    const outlook = describeOutlook(stillToCome, rules);
    sentences.push(`The game was not finished: from there, ${outlook}.`);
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
  return hasCourseSize(world);
}

/** Two moments with one key offer the same choices, on the same knowledge. */
function keyOf({ cell, facing, arrows, hasGold }: Moment, { visits }: Knowledge): string {
  return [cell.x, cell.y, facing, arrows, hasGold, visits.length].join();
}

function gradeMoves(game: Game): Grading {
  const { rules } = game;
  const knowledge = new Knowledge(rules.name, game.start.percept, COURSE_SIZE);
  const moves: ReviewedMove[] = [];
  const met = new Set([keyOf(game.start, knowledge)]);
  for (const move of game.moves) {
    const analysis = analyze(knowledge);
    if (!analysis) break;
    knowledge.record(move.action, move.percept);
    const key = keyOf(move, knowledge);
    const hasEnded = move.outcome !== 'unfinished' && move.outcome !== 'timeout';
    const graded = gradeMove(move.action, analysis, !hasEnded && met.has(key), rules);
    met.add(key);
    const isLate = move.outcome === 'timeout';
    moves.push(isLate ? chargeTimeout(graded, analyze(knowledge)?.value ?? 0, rules) : graded);
  }
  const totalCost = moves.reduce((sum, { cost }) => sum + cost, 0);
  if (moves.length < game.moves.length) return { moves, totalCost, stillToCome: undefined };
  return { moves, totalCost, stillToCome: game.isOver ? 0 : analyze(knowledge)?.value };
}

/** Grades each move against perfect play. Undefined unless the cave is 4 x 4. */
export function reviewGame(game: Game): Review | undefined {
  if (!canReview(game)) return undefined;
  const grading = gradeMoves(game);
  const { moves, totalCost } = grading;
  return { rules: game.rules.name, moves, totalCost, summary: summarize(game, grading) };
}

/**
 * All that a game gave away: its choices' costs and, if it is unfinished, what was still to be had.
 * Over random worlds its mean is the gap to perfect play, with the luck taken out.
 */
export function shortfallOf(game: Game): number | undefined {
  if (!canReview(game)) return undefined;
  const { totalCost, stillToCome } = gradeMoves(game);
  return stillToCome === undefined ? undefined : totalCost + stillToCome;
}
