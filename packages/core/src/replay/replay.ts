import { BattleState } from './battle-state.ts';
import { decodeText, linesOf } from '../support/decode.ts';
import { InputError, type Diagnostic } from '../support/diagnostics.ts';
import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { warnOfUnknownOptions } from '../support/options.ts';
import { EventChecker, headerFault } from './replay-checks.ts';
import { hasWallsOrTeams } from '../model/scenario.ts';
import type { BattleResult } from '../model/standings.ts';

const FORMAT = 'robotwar-replay';
const VERSION = 3;

/** Version 2 adds the 2025 edition, and 3 walls and teams. A battle has the lowest that holds it. */
function versionOf({ scenario, rules }: BattleHeader): number {
  if (hasWallsOrTeams(scenario ?? {})) return 3;
  return rules?.edition === 2025 ? 2 : 1;
}

/** Anything with a header and events: a `Battle`, or a replay that was read. */
export interface BattleRecord {
  readonly header: BattleHeader;
  events(): Iterable<BattleEvent>;
}

export interface Replay extends BattleRecord {
  /** Once the events are read, this says if the file was cut off. */
  readonly warnings: readonly Diagnostic[];
}

export function replayHeaderLine(header: BattleHeader): string {
  const { seed, rules, finalTypes } = header;
  // Without any other fields that a program's scenario may have.
  const { width, height, steps, ...lists } = header.scenario;
  const robots = lists.robots.map(({ type, name, x, y }) => ({ type, name, x, y }));
  const walls = lists.walls?.map(({ left, top, right, bottom }) => ({ left, top, right, bottom }));
  const teams = lists.teams?.map((team) => ({ name: team.name, robots: team.robots }));
  const added = { ...(walls?.length && { walls }), ...(teams?.length && { teams }) };
  const fields = { scenario: { width, height, steps, robots, ...added }, seed, rules, finalTypes };
  return `${JSON.stringify({ format: FORMAT, version: versionOf(header), ...fields })}\n`;
}

export function replayEventLine(event: BattleEvent): string {
  return `${JSON.stringify(event)}\n`;
}

/** The events of a battle or a replay come once, so a second reader would get only the rest. */
function* allEventsOf(record: BattleRecord): Generator<BattleEvent, void> {
  let isWhole = false;
  for (const event of record.events()) {
    isWhole ||= event.type === 'enter' && event.robot === 0;
    if (!isWhole) break;
    yield event;
  }
  if (!isWhole && !(record as Partial<Replay>).warnings?.length) {
    throw new Error('its events were already read: pass a new Battle, or read the replay again');
  }
}

/** The lines of a replay file, each with its line break. A battle is played as they are read. */
export function* replayLines(record: BattleRecord): Generator<string, void> {
  yield replayHeaderLine(record.header);
  for (const event of allEventsOf(record)) yield replayEventLine(event);
}

/** Reads a replay to its end and returns the standings. */
export function resultOf(record: BattleRecord): BattleResult {
  const state = new BattleState(record.header);
  for (const event of allEventsOf(record)) state.apply(event);
  return state.result();
}

/** Tells a replay from a scenario by the start of its text. */
export function looksLikeReplay(start: string): boolean {
  return /^\s*\{\s*"/.test(start);
}

/** Tells a simulator's trace from a scenario by the start of its text. */
export function looksLikeTrace(start: string): boolean {
  return /@field[\s,]+\d/.test(start);
}

/** `value` is undefined if the line is not JSON. */
type JsonLine = Readonly<{ number: number; value: unknown }>;

function* jsonLines(lines: Iterable<string>): Generator<JsonLine, void> {
  let number = 0;
  for (const line of lines) {
    number++;
    const text = line.trim();
    if (text === '') continue;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      // The reader decides whether the line is damaged or cut off.
    }
    yield { number, value };
  }
}

function failure(file: string, line: number, message: string, hint: string): InputError {
  return new InputError(file, [{ severity: 'error', line, message, hint }]);
}

const RECORD_AGAIN = 'record the battle again from its scenario and seed';

function headerOf({ number, value }: JsonLine, file: string): BattleHeader {
  const { format, version } = (value ?? {}) as Record<string, unknown>;
  if (format !== FORMAT) {
    const message = 'this is not a replay, or its first line is damaged';
    throw failure(file, number, message, `a replay starts with {"format":"${FORMAT}"`);
  }
  if (typeof version === 'number' && version > VERSION) {
    const message = `this is ${FORMAT} version ${version}, which is newer than version ${VERSION} that this program reads`;
    throw failure(file, number, message, 'update robotwar to open it');
  }
  const header = value as BattleHeader;
  const isKnown = version === versionOf(header);
  const fault = isKnown ? headerFault(header) : 'its version is unknown, or does not fit its rules';
  if (fault) throw failure(file, number, `the header is damaged: ${fault}`, RECORD_AGAIN);
  const { scenario, seed, rules, finalTypes } = header;
  return { scenario, seed, rules, finalTypes };
}

/**
 * Opens a replay from its text, its bytes or its lines; no robot's code is needed. The events are
 * read and checked as they are asked for, once. A damaged line throws an `InputError`.
 */
export function readReplay(
  source: string | Uint8Array | Iterable<string>,
  options: { readonly file?: string } = {},
): Replay {
  warnOfUnknownOptions('readReplay', options, ['file']);
  const { file = 'replay' } = options;
  const isWhole = typeof source === 'string' || source instanceof Uint8Array;
  const lines = jsonLines(isWhole ? linesOf(decodeText(source)) : source);
  const first = lines.next().value ?? { number: 1, value: undefined };
  const header = headerOf(first, file);
  const warnings: Diagnostic[] = [];

  function* events(): Generator<BattleEvent, void> {
    const checker = new EventChecker(header);
    let lastWhole = first.number;
    for (const { number, value } of lines) {
      if (value === undefined && lines.next().done) break;
      const fault = value === undefined ? 'it is not JSON' : checker.faultOf(value);
      if (fault) throw failure(file, number, `this event is damaged: ${fault}`, RECORD_AGAIN);
      lastWhole = number;
      yield value as BattleEvent;
    }
    if (checker.hasEnded) return;
    const message = 'this replay was cut off: it is shown up to this line, its last whole one';
    warnings.push({ severity: 'warning', line: lastWhole, message });
  }
  const remaining = events();
  // With no `return`, a loop that breaks leaves the rest for the next.
  const reader: IterableIterator<BattleEvent> = {
    next: () => remaining.next(),
    [Symbol.iterator]: () => reader,
  };
  return { header, warnings, events: () => reader };
}
