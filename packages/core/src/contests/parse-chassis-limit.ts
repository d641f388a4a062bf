// The file in which a teacher sets limits: lines such as "like: RoboCop" and "shots: 2".
import { TypeSpecs } from '../engine/type-spec.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { BUILT_IN_TYPES } from '../robots/built-in-types.ts';
import { decodeText } from '../support/decode.ts';
import { InputError, type Diagnostic } from '../support/diagnostics.ts';
import {
  looksBinary,
  sourceLines,
  spanOf,
  wholeNumber,
  type SourceLine,
  type Word,
} from '../support/source-lines.ts';
import { listed, nearestWord, shorten, withCommas } from '../support/text.ts';
import {
  ABILITY_CAPABILITIES,
  CAPABILITIES,
  NEIGHBOURS_RANGE,
  PERCENTAGES,
  type Capability,
} from './capabilities.ts';
import { chassisLimit, type ChassisLimit } from './chassis-limit.ts';

export const CHASSIS_FILE_BYTES = 100_000;

type Key = Capability | 'like';
/** A type's name for `like`, and a number for the rest. */
type Setting = { readonly key: Key; readonly value: string | number };

const KEYS: readonly Key[] = ['like', ...CAPABILITIES];
const TYPE_NAMES = Object.keys(BUILT_IN_TYPES);
const EXAMPLE = 'a line is like "like: RoboCop" or "shots: 2", and a comment starts with #';

function spelledAs<Name extends string>(text: string, names: readonly Name[]): Name | undefined {
  return names.find((name) => name.toLowerCase() === text.toLowerCase());
}

function suggestion(text: string, names: readonly string[], otherwise: string): string {
  const nearest = nearestWord(text, names);
  return nearest ? `did you mean ${nearest}?` : otherwise;
}

/** The value that a text gives, if any, and in words what it may be. */
function readValue(key: Capability, text: string): { value?: number; expected: string } {
  if (ABILITY_CAPABILITIES.includes(key)) {
    const value = /^(yes|true)$/i.test(text) ? 1 : /^(no|false)$/i.test(text) ? 0 : undefined;
    return { value, expected: 'yes or no' };
  }
  const isPercentage = PERCENTAGES.includes(key);
  const [least, most] = [key === 'range' ? 1 : 0, isPercentage ? 100 : LIMITS.offset];
  const words = key === 'range' ? ', neighbours or anywhere' : ', or unlimited';
  const expected = `a whole number from ${least} to ${withCommas(most)}${words}`;
  if (/^(unlimited|anywhere)$/i.test(text)) return { value: Infinity, expected };
  if (key === 'range' && /^neighbou?rs$/i.test(text)) return { value: NEIGHBOURS_RANGE, expected };
  const number = wholeNumber(isPercentage ? text.replace(/ ?%$/, '') : text);
  return { value: isWholeBetween(number, least, most) ? number : undefined, expected };
}

/** Here a colon or an equals sign parts words too. */
function wordsOf(line: SourceLine): Word[] {
  return line.words.flatMap(({ text, column }) =>
    [...text.matchAll(/[^\s:=]+/g)].map((match) => ({
      text: match[0],
      column: column + match.index,
    })),
  );
}

function readLine(line: SourceLine): Setting | Diagnostic {
  const error = (message: string, hint?: string, from?: Word, to?: Word): Diagnostic => ({
    severity: 'error',
    message,
    hint,
    ...spanOf(line, from, to),
  });
  const [first, ...rest] = wordsOf(line);
  if (first === undefined) return error('this line sets nothing', EXAMPLE);
  const bareType = rest.length === 0 ? spelledAs(first.text, TYPE_NAMES) : undefined;
  if (bareType) return { key: 'like', value: bareType };
  const key = spelledAs(first.text, KEYS);
  if (key === undefined) {
    const names = rest.length === 0 ? [...KEYS, ...TYPE_NAMES] : KEYS;
    const hint = suggestion(
      first.text,
      names,
      `the limits are ${listed(CAPABILITIES)}; ${EXAMPLE}`,
    );
    return error(`there is no limit "${shorten(first.text, 40)}"`, hint, first);
  }
  if (rest.length === 0) return error(`${key} has no value`, EXAMPLE, first);
  const text = rest.map((word) => word.text).join(' ');
  const quoted = `"${shorten(text, 40)}"`;
  if (key === 'like') {
    const value = spelledAs(text, TYPE_NAMES);
    if (value) return { key, value };
    const hint = suggestion(text, TYPE_NAMES, `the types are ${listed(TYPE_NAMES)}`);
    return error(`there is no built-in type ${quoted}`, hint, rest[0], rest.at(-1));
  }
  const { value, expected } = readValue(key, text);
  if (value !== undefined) return { key, value };
  return error(`${key} is ${expected}, not ${quoted}`, undefined, rest[0], rest.at(-1));
}

/** Reads a file of limits. Throws an `InputError` that lists all of its problems. */
export function parseChassisLimit(source: string | Uint8Array, file: string): ChassisLimit {
  const refusal = (message: string, hint: string): InputError =>
    new InputError(file, [{ severity: 'error', message, hint, line: 1 }]);
  if (source.length > CHASSIS_FILE_BYTES) {
    throw refusal('this file is too large', `the most is ${withCommas(CHASSIS_FILE_BYTES)} bytes`);
  }
  const text = decodeText(source);
  if (looksBinary(text)) throw refusal('this is not a plain text file', 'save it as plain text');

  const problems: Diagnostic[] = [];
  const settings = new Map<Key, Setting & { line: number }>();
  for (const line of sourceLines(text)) {
    const read = readLine(line);
    if ('message' in read) problems.push(read);
    else if (!settings.has(read.key)) settings.set(read.key, { ...read, line: line.number });
    else if (settings.get(read.key)!.value !== read.value) {
      const message = `line ${settings.get(read.key)!.line} has already given another value for ${read.key}`;
      problems.push({ severity: 'error', message, hint: 'keep one of the two', ...spanOf(line) });
    }
  }
  if (problems.length > 0) throw new InputError(file, problems);
  if (settings.size === 0) throw refusal('this file sets no limit', EXAMPLE);

  const { like, ...limits } = Object.fromEntries(
    [...settings].map(([key, { value }]) => [key, value]),
  );
  const base = like === undefined ? undefined : new TypeSpecs().named(String(like));
  return chassisLimit(file, base, limits);
}
