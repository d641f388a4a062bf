import { UsageError } from '../support/diagnostics.ts';
import { listed } from '../support/text.ts';
import type { Edition } from './robot-types.ts';

/** What the assignment leaves open, and each honest answer. Among equals the first is taken. */
const QUESTIONS = {
  axes: {
    'm-first': 'M bounds the first coordinate',
    'm-second': 'M bounds the second coordinate',
  },
  origin: { 0: 'cells count from 0', 1: 'cells count from 1' },
  file: {
    same: 'the file counts cells as the trace does',
    shifted: 'the file and the trace count cells from different numbers',
  },
  up: { 'y-1': 'up is y - 1', 'x-1': 'up is x - 1', 'y+1': 'up is y + 1', 'x+1': 'up is x + 1' },
  clockwise: {
    'x-to-y': 'clockwise leads from x + 1 to y + 1',
    'y-to-x': 'clockwise leads from y + 1 to x + 1',
  },
  step: { round: 'a step is a round', turn: "a step is one robot's turn" },
  lives: { 3: 'a robot has three lives', 4: 'a robot re-enters three times' },
  queue: { round: 'one robot re-enters a step', turn: 'one robot re-enters a turn' },
  reentry: { same: 'a robot re-enters as it was', start: 'a robot re-enters as it started' },
  upgrade: {
    turn: 'an upgrade comes in the turn that earns it',
    round: 'an upgrade may wait for the next round',
  },
  end: {
    alive: 'the battle ends with one robot alive',
    field: 'the battle ends with one robot on the field',
  },
  empty: {
    turn: 'the last shell destroys a robot',
    shot: 'a robot without shells is destroyed at its next shot',
  },
  destruct: { life: 'self-destruction costs one life', final: 'self-destruction is final' },
  burst: { 1: 'SemiAutoBot spends one shell', 3: 'SemiAutoBot spends three shells' },
  hide: { action: 'HideBot hides as an action', spared: 'HideBot is spared three hits' },
} as const;

export type Question = keyof typeof QUESTIONS;

/** Answers to some of the questions, such as `{ step: 'round', lives: '3' }`. */
export type Reading = Readonly<Partial<Record<Question, string>>>;

const answersTo = (question: Question): string[] => Object.keys(QUESTIONS[question]);

/** Every way of answering these questions that agrees with the `fixed` answers. */
export function readingsOf(questions: readonly Question[], fixed: Reading = {}): Reading[] {
  let readings: Reading[] = [{}];
  for (const question of questions) {
    const answers = fixed[question] === undefined ? answersTo(question) : [fixed[question]];
    readings = readings.flatMap((each) => answers.map((one) => ({ ...each, [question]: one })));
  }
  return readings;
}

export function describeReading(reading: Reading): string[] {
  const texts: Record<string, Record<string, string>> = QUESTIONS;
  return Object.entries(reading).map(
    ([question, answer]) => texts[question]![answer] ?? `${question}: ${answer}`,
  );
}

/** Reads "step=round, lives=3". Throws a `UsageError`. */
export function parseReading(text: string): Reading {
  const pairs = text.toLowerCase().replace(/\s*[=:]\s*/g, '=');
  const entries = (pairs.match(/[^\s,;]+/g) ?? []).map((pair) => {
    const [question, answer = ''] = pair.split('=') as [Question, string?];
    if (!Object.hasOwn(QUESTIONS, question)) {
      const questions = listed(Object.keys(QUESTIONS));
      throw new UsageError(`a reading has no "${question}"; it has ${questions}`);
    }
    if (answersTo(question).includes(answer)) return [question, answer] as const;
    const choices = answersTo(question).map((each) => `${question}=${each}`);
    throw new UsageError(`"${pair}" is no reading; write ${listed(choices, 'or')}`);
  });
  return Object.fromEntries(entries);
}

export function parseEdition(text: string): Edition {
  if (/^202[45]$/.test(text)) return Number(text) as Edition;
  throw new UsageError(`the editions are 2024 and 2025, not "${text}"`);
}

export function holds(under: Reading, reading: Reading): boolean {
  let question: Question;
  for (question in under) if (under[question] !== reading[question]) return false;
  return true;
}

/**
 * The reading with the fewest objections, and the part of it that no other one equals. An objection
 * is something that went wrong so many times, but only `under` some answers.
 */
export function bestReading(
  objections: readonly { under: Reading; count: number }[],
  fixed: Reading,
): { best: Reading; decided: Reading } {
  const questions = (Object.keys(QUESTIONS) as Question[]).filter(
    (question) => fixed[question] ?? objections.some(({ under }) => question in under),
  );
  const readings = readingsOf(questions, fixed);
  const costs = readings.map((reading) =>
    objections.reduce((sum, { under, count }) => sum + (holds(under, reading) ? count : 0), 0),
  );
  const least = costs.reduce((a, b) => Math.min(a, b));
  const equals = readings.filter((_, index) => costs[index] === least);
  const agreed = Object.entries(equals[0]!).filter(([question, answer]) =>
    equals.every((each) => each[question as Question] === answer),
  );
  return { best: equals[0]!, decided: Object.fromEntries(agreed) };
}
