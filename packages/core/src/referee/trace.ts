// The trace: the events that a simulator prints among its own output.
import { LIMITS } from '../model/limits.ts';
import { linesOf } from '../support/decode.ts';
import { InputError } from '../support/diagnostics.ts';
import { shorten, withCommas } from '../support/text.ts';

export const MOST_TRACE_LINES = 50_000_000;

/** What follows each word. */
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

const SLOTS = {
  NAME: 'name',
  OPTION: 'name',
  TYPE: 'other',
  VICTIM: 'other',
  TARGET: 'other',
  W: 'x',
  N: 'x',
  X: 'x',
  H: 'y',
  Y: 'y',
} as const;

export type Verb = keyof typeof FORMS;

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

export function traceEvent(verb: Verb, line: number, parts: Partial<TraceEvent> = {}): TraceEvent {
  const { name = '', other = '', x = 0, y = 0 } = parts;
  return { verb, line, name, other, x, y };
}

// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]/g;
const PRINTED = Object.keys(FORMS).filter((verb) => verb !== 'cut');
const START = new RegExp(`@(${PRINTED.join('|')})(?![^\\s,;"])`);
const WORD = /["“](?:[^"“”]|"")*["”](?![^\s,;])|[^\s,;]+/g;
const QUOTED = /^["“].*["”]$/;
const NUMBER = /^\(?[+-]?\d{1,15}\)?$/;
const LONGEST_EVENT = 1000;

export function traceError(file: string, line: number, message: string, hint?: string): InputError {
  return new InputError(file, [{ severity: 'error', line, message, hint }]);
}

/** The event, or what is wrong with it. */
function parseEvent(verb: Verb, rest: string, line: number): TraceEvent | string {
  if (rest.length > LONGEST_EVENT) return 'it is too long';
  if (rest.includes('@') && !rest.includes('"') && START.test(rest))
    return 'another event follows on the same line';
  const event = { verb, line, name: '', other: '', x: 0, y: 0 };
  const words = rest.match(WORD) ?? [];
  let used = 0;
  for (const part of FORMS[verb]) {
    const word = words[used++];
    if (word === undefined) return `its ${part} is missing`;
    const slot = SLOTS[part];
    if (slot === 'x' || slot === 'y') {
      if (!NUMBER.test(word)) return `its ${part} is "${shorten(word, 20)}", not a whole number`;
      event[slot] = parseInt(word[0] === '(' ? word.slice(1) : word, 10) || 0;
    } else if (word.length > 4 * LIMITS.nameLength) return `its ${part} is too long`;
    else event[slot] = QUOTED.test(word) ? word.slice(1, -1).replaceAll('""', '"') : word;
  }
  return used < words.length ? `"${shorten(words[used]!, 20)}" is one word too many` : event;
}

function garbled(file: string, line: number, excerpt: string, verb: Verb, why: string): InputError {
  const form = [`@${verb}`, ...FORMS[verb]].join(' ');
  const names = form.includes('NAME') ? '; put a name of several words in quotes' : '';
  const hint = `print "${form}" and then a line break${names}`;
  const message = `this event cannot be read: ${why}`;
  return new InputError(file, [{ severity: 'error', line, excerpt, message, hint }]);
}

/**
 * The events among a program's output, as they are asked for. A garbled one throws an `InputError`.
 */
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
      if (!text.includes('@')) continue;
      const plain = text.includes('\x1b') ? text.replace(COLOUR, '') : text;
      const start = START.exec(plain);
      if (start === null) continue;
      const verb = start[1] as Verb;
      const event = parseEvent(verb, plain.slice(start.index + start[0].length), line);
      held = typeof event === 'string' ? garbled(file, line, plain.trim(), verb, event) : event;
    }
  }
  if (held) yield traceEvent('verb' in held && held.verb === 'end' ? 'end' : 'cut', line);
}

/** An event as a line of a trace, with its line break. */
export function traceLine(event: TraceEvent): string {
  const words = FORMS[event.verb].map((part) => {
    const word = String(event[SLOTS[part]]);
    return /[\s,;"“@]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
  });
  return `${[`@${event.verb}`, ...words].join(' ')}\n`;
}
