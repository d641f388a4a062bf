import type { Point } from '../model/offsets.ts';
import { withCommas } from '../support/text.ts';
import type { Board, TracedRobot } from './board.ts';
import { explain, RULES, type Mistake, type Rule } from './mistakes.ts';
import { sketch } from './picture.ts';
import { bestReading, holds, type Reading } from './readings.ts';

/** One mistake, where it first happened. */
export interface Finding {
  readonly rule: Rule;
  readonly line: number;
  /** As the simulator counts. */
  readonly step: number;
  readonly robot: string | null;
  /** What happened. */
  readonly message: string;
  /** What the assignment requires. */
  readonly requires: string;
  /** How often it happened. */
  readonly count: number;
  /** The lines of a small picture of the field. */
  readonly picture: readonly string[];
}

export interface RefereeReport {
  readonly legal: boolean;
  /** How the simulator reads the assignment, as far as the trace shows it. */
  readonly reading: Reading;
  /** In the order of the trace. */
  readonly findings: readonly Finding[];
  /** What is doubtful, but breaks no rule. */
  readonly notes: readonly string[];
  /** What could not be checked, and why. */
  readonly unchecked: readonly string[];
  /** The rules that came up. */
  readonly exercised: readonly Rule[];
}

/** Where something happened: by default, at the event at hand and the robot's own cell. */
export interface Place extends Partial<Point> {
  readonly robot?: TracedRobot;
  readonly line?: number;
  readonly step?: number;
  readonly from?: Point;
}

interface Group extends Pick<Finding, 'line' | 'step' | 'robot' | 'message'> {
  readonly mistake: Mistake;
  readonly under: Reading;
  readonly draw?: (origin: number) => string[];
  count: number;
}

const MOST_UNCHECKED = 20;

/**
 * Gathers what the checks find. What is wrong only under some reading is kept with that reading,
 * and counts only if that one explains the whole trace best.
 */
export class Findings {
  readonly exercised = new Set<Rule>();
  readonly unchecked = new Set<string>();
  readonly #groups = new Map<Mistake, Group[]>();
  readonly #notes = new Map<string, { text: string; count: number }>();

  constructor(private readonly board: Board) {}

  /** The message is a function, since only the first of a kind is put into words. */
  add(mistake: Mistake, place: Place, message: () => string, under: Reading = {}): void {
    const groups = this.#groups.get(mistake) ?? [];
    const known = groups.find((group) => holds(group.under, under) && holds(under, group.under));
    if (known) return void known.count++;
    const { board } = this;
    const { robot, line = board.line, step = board.stepNumber ?? 0 } = place;
    const actor = robot && { ...robot, ...place.from };
    const draw = actor && sketch(board, actor, { x: place.x ?? actor.x, y: place.y ?? actor.y });
    const first = { line, step, robot: robot?.name ?? null, message: message(), draw };
    this.#groups.set(mistake, [...groups, { mistake, under, ...first, count: 1 }]);
  }

  note(kind: string, line: number, message: string): void {
    const note = this.#notes.get(kind) ?? { text: `Line ${line}: ${message}`, count: 0 };
    note.count++;
    this.#notes.set(kind, note);
  }

  leaveUnchecked(sentence: string): void {
    const isFull = this.unchecked.size >= MOST_UNCHECKED && !this.unchecked.has(sentence);
    this.unchecked.add(isFull ? 'More was not checked than is listed here.' : sentence);
  }

  report(fixed: Reading): RefereeReport {
    const groups = [...this.#groups.values()].flat().sort((a, b) => a.line - b.line);
    const { best, decided } = bestReading(groups, fixed);
    const byMistake = new Map<Mistake, Finding>();
    for (const { mistake, under, draw, count, ...first } of groups) {
      if (!holds(under, best)) continue;
      const earlier = byMistake.get(mistake);
      const picture = draw?.(Number(best.origin ?? 0)) ?? [];
      const finding = earlier ?? { ...explain(mistake), ...first, picture };
      byMistake.set(mistake, { ...finding, count: count + (earlier?.count ?? 0) });
    }
    const findings = [...byMistake.values()];
    const cameUp = new Set([...this.exercised, ...findings.map(({ rule }) => rule)]);
    return {
      legal: findings.length === 0,
      reading: decided,
      findings,
      notes: [...this.#notes.values()].map(({ text, count }) =>
        count === 1 ? text : `${text} (${withCommas(count)} times)`,
      ),
      unchecked: [...this.unchecked],
      exercised: RULES.filter((rule) => cameUp.has(rule)),
    };
  }
}
