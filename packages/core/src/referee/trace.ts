// The trace: the events that a simulator prints among its own output.
import { LIMITS } from '../model/limits.ts';
import { linesOf } from '../support/decode.ts';
import { InputError } from '../support/diagnostics.ts';
import { shorten, withCommas } from '../support/text.ts';

const MOST_TRACE_LINES = 50_000_000;

/** What follows each word. A single letter stands for a number. */
const FORMS = {
  field: ['W', 'H'],
  enter: ['NAME', 'TYPE', 'X', 'Y'],
  step: ['N'],
  turn: ['NAME'],
  look: ['NAME', 'X', 'Y'],
  move: ['NAME', 'X', 'Y'],
  fire: ['NAME', 'X', 'Y'],
  kill: ['NAME', 'VICTIM'],
  upgrade: ['NAME', 'TYPE'],
  hide: ['NAME'],
  jump: ['NAME', 'X', 'Y'],
  scout: ['NAME'],
  track: ['NAME', 'TARGET'],
  destruct: ['NAME'],
  end: [],
  /** Ours alone: the battle was played with lives, walls or teams that are not the assignment's. */
  robotwar: ['OPTION', 'N'],
  /** Never printed: it stands for a last event without a line break, which may be half of one. */
  cut: [],
} as const;

export type Verb = keyof typeof FORMS;
/** An event as it is printed, such as `['move', 'Kidd', 3, 6]`. */
export type Words = readonly [Verb, ...(string | number)[]];

/** All events have one shape. What a verb does not take is empty or 0. */
export interface TraceEvent {
  readonly verb: Verb;
  readonly line: number;
  readonly name: string;
  /** A type, a victim or a target. */
  readonly other: string;
  /** Also the field's width and the step's number. */
  readonly x: number;
  readonly y: number;
}

export function traceEvent(words: Words, line: number): TraceEvent {
  const event = { verb: words[0], line, name: '', other: '', x: 0, y: 0 };
  let at = 1;
  if (typeof words[at] === 'string') event.name = words[at++] as string;
  if (typeof words[at] === 'string') event.other = words[at++] as string;
  if (at < words.length) event.x = words[at++] as number;
  if (at < words.length) event.y = words[at] as number;
  return event;
}

// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]/g;
const PRINTED = Object.keys(FORMS).filter((verb) => verb !== 'cut') as Verb[];
const START = new RegExp(`@(${PRINTED.join('|')})(?![^\\s,;"])`);
const WORD = /["“](?:[^"“”]|"")*["”](?![^\s,;])|[^\s,;]+/g;
const QUOTED = /^["“].*["”]$/;
const NUMBER = /^\(?[+-]?\d{1,15}\)?$/;
const LONGEST_EVENT = 1000;

export function traceError(file: string, line: number, message: string, hint?: string): InputError {
  return new InputError(file, [{ severity: 'error', line, message, hint }]);
}

/** The event's words, or what is wrong with them. */
function parseWords(verb: Verb, rest: string): Words | string {
  if (rest.length > LONGEST_EVENT) return 'it is too long';
  if (rest.includes('@') && !rest.includes('"') && START.test(rest))
    return 'another event follows on the same line';
  const printed = rest.match(WORD) ?? [];
  const words: [...Words] = [verb];
  for (const part of FORMS[verb]) {
    const word = printed[words.length - 1];
    if (word === undefined) return `its ${part} is missing`;
    if (part.length === 1) {
      if (!NUMBER.test(word)) return `its ${part} is "${shorten(word, 20)}", not a whole number`;
      words.push(Number(word) || parseInt(word.replace('(', ''), 10) || 0);
    } else if (word.length > 4 * LIMITS.nameLength) return `its ${part} is too long`;
    else words.push(QUOTED.test(word) ? word.slice(1, -1).replaceAll('""', '"') : word);
  }
  const extra = printed[words.length - 1];
  return extra === undefined ? words : `"${shorten(extra, 20)}" is one word too many`;
}

function garbled(file: string, line: number, excerpt: string, verb: Verb, why: string): InputError {
  const form = [`@${verb}`, ...FORMS[verb]].join(' ');
  const names = form.includes('NAME') ? '; put a name of several words in quotes' : '';
  const hint = `print "${form}" and then a line break${names}`;
  const message = `this event cannot be read: ${why}`;
  return new InputError(file, [{ severity: 'error', line, excerpt, message, hint }]);
}

/** The events among a program's output, one by one. A garbled one throws an `InputError`. */
export function* readTrace(lines: Iterable<string>, file: string): Generator<TraceEvent, void> {
  let line = 0;
  let held: TraceEvent | InputError | undefined;
  for (const part of lines) {
    // Lines that end in CR alone arrive as one.
    for (const text of /\r[^\r]/.test(part) ? linesOf(part) : [part]) {
      if (held instanceof InputError) throw held;
      if (held) yield held;
      held = undefined;
      if (++line > MOST_TRACE_LINES) {
        const limit = `the limit is ${withCommas(MOST_TRACE_LINES)} lines`;
        throw traceError(file, line, 'this trace is too long', limit);
      }
      const plain = text.includes('\x1b') ? text.replace(COLOUR, '') : text;
      const start = START.exec(plain);
      if (start === null) continue;
      // Our own copy of the word is much quicker to compare than a piece of the line.
      const verb = PRINTED[PRINTED.indexOf(start[1] as Verb)]!;
      const words = parseWords(verb, plain.slice(start.index + start[0].length));
      if (typeof words !== 'string') held = traceEvent(words, line);
      else if (verb !== 'robotwar') held = garbled(file, line, plain.trim(), verb, words);
    }
  }
  if (held) yield traceEvent(['verb' in held && held.verb === 'end' ? 'end' : 'cut'], line);
}

/** An event as a line of a trace, with its line break. */
export function traceLine(words: Words): string {
  const quoted = (word: string) =>
    /[\s,;"“@]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
  return `@${words.map(String).map(quoted).join(' ')}\n`;
}
