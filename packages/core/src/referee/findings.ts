import type { Point } from '../model/offsets.ts';
import { withCommas } from '../support/text.ts';
import type { Board, TracedRobot } from './board.ts';
import { MISTAKES, ruleOf, RULES, type Mistake, type Rule } from './mistakes.ts';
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

/** A finding that counts only `under` some answers. Its picture depends on the first cell's number. */
interface Objection extends Omit<Finding, 'picture'> {
  readonly under: Reading;
  readonly draw?: (origin: number) => string[];
  count: number;
}

/** Keeps the first finding of each mistake, and counts the others into it. */
export function withoutRepeats<Found extends Finding>(findings: readonly Found[]): Found[] {
  const firsts = new Map<string, Found>();
  for (const finding of findings) {
    const first = firsts.get(finding.requires);
    firsts.set(finding.requires, {
      ...(first ?? finding),
      count: finding.count + (first?.count ?? 0),
    });
  }
  return [...firsts.values()];
}

/**
 * Gathers what the checks find. What is wrong only under some reading is kept with that reading,
 * and counts only if that one explains the whole trace best.
 */
export class Findings {
  readonly exercised = new Set<Rule>();
  readonly unchecked = new Set<string>();
  readonly #objections = new Map<Mistake, Objection[]>();
  readonly #notes = new Map<string, { text: string; count: number }>();

  constructor(private readonly board: Board) {}

  /** The text goes on from the robot's name, or is a whole sentence if there is no robot. */
  add(mistake: Mistake, place: Place, text: string, under: Reading = {}): void {
    const earlier = this.#objections.get(mistake) ?? [];
    const known = earlier.find((each) => holds(each.under, under) && holds(under, each.under));
    if (known) return void known.count++;
    const { robot, line = this.board.line, step = this.board.stepNumber ?? 0 } = place;
    const actor = robot && { ...robot, ...place.from };
    const draw =
      actor && sketch(this.board, actor, { x: place.x ?? actor.x, y: place.y ?? actor.y });
    const message = robot ? `${robot.name} ${text}.` : text;
    const found = { rule: ruleOf(mistake), line, step, robot: robot?.name ?? null, message };
    earlier.push({ ...found, requires: MISTAKES[mistake], count: 1, under, draw });
    this.#objections.set(mistake, earlier);
  }

  note(kind: string, line: number, message: string): void {
    const note = this.#notes.get(kind) ?? { text: `Line ${line}: ${message}`, count: 0 };
    note.count++;
    this.#notes.set(kind, note);
  }

  report(fixed: Reading): RefereeReport {
    const objections = [...this.#objections.values()].flat().sort((a, b) => a.line - b.line);
    const { best, decided } = bestReading(objections, fixed);
    const findings = withoutRepeats(
      objections.flatMap(({ under, draw, ...found }) =>
        holds(under, best) ? { ...found, picture: draw?.(Number(best.origin ?? 0)) ?? [] } : [],
      ),
    );
    for (const { rule } of findings) this.exercised.add(rule);
    return {
      legal: findings.length === 0,
      reading: decided,
      findings,
      notes: [...this.#notes.values()].map(({ text, count }) =>
        count === 1 ? text : `${text} (${withCommas(count)} times)`,
      ),
      unchecked: [...this.unchecked],
      exercised: RULES.filter((rule) => this.exercised.has(rule)),
    };
  }
}
