// The file in which a teacher sets limits: lines such as "like: RoboCop" and "shots: 2".
import { TypeSpecs } from '../engine/type-spec.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { BUILT_IN_TYPES } from '../robots/built-in-types.ts';
import { decodeText } from '../support/decode.ts';
import { InputError, type Diagnostic } from '../support/diagnostics.ts';
import { looksBinary, sourceLines, spanOf, wholeNumber } from '../support/source-lines.ts';
import { wordsOf, type SourceLine, type Word } from '../support/source-lines.ts';
import { listed, nearestWord, shorten, withCommas } from '../support/text.ts';
import { ABILITY_CAPABILITIES, CAPABILITIES, NEIGHBOURS_RANGE } from './capabilities.ts';
import { PERCENTAGES, type Capabilities, type Capability } from './capabilities.ts';
import { chassisLimit, type ChassisLimit } from './chassis-limit.ts';

export const CHASSIS_FILE_BYTES = 100_000;

type Key = Capability | 'like';
/** A type's name for `like`, and a number for the rest. */
type Setting = { readonly key: Key; readonly value: string | number };

/** Here a colon or an equals sign parts words too. */
const WORD = /[^\s,;:="“”]+/g;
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

function readLine(line: SourceLine): Setting | Diagnostic {
  const error = (message: string, hint?: string, words: Word[] = []): Diagnostic => {
    return { severity: 'error', message, hint, ...spanOf(line, words[0], words.at(-1)) };
  };
  const [first, ...rest] = wordsOf(line.content, WORD);
  if (first === undefined) return error('this line sets nothing', EXAMPLE);
  const bareType = rest.length === 0 ? spelledAs(first.text, TYPE_NAMES) : undefined;
  if (bareType) return { key: 'like', value: bareType };
  const key = spelledAs(first.text, KEYS);
  if (key === undefined) {
    const names = rest.length === 0 ? [...KEYS, ...TYPE_NAMES] : KEYS;
    const choices = `the limits are ${listed(CAPABILITIES)}; ${EXAMPLE}`;
    const hint = suggestion(first.text, names, choices);
    return error(`there is no limit "${shorten(first.text, 40)}"`, hint, [first]);
  }
  if (rest.length === 0) return error(`${key} has no value`, EXAMPLE, [first]);
  const text = rest.map((word) => word.text).join(' ');
  const quoted = `"${shorten(text, 40)}"`;
  if (key === 'like') {
    const value = spelledAs(text, TYPE_NAMES);
    const hint = suggestion(text, TYPE_NAMES, `the types are ${listed(TYPE_NAMES)}`);
    return value ? { key, value } : error(`there is no built-in type ${quoted}`, hint, rest);
  }
  const { value, expected } = readValue(key, text);
  if (value !== undefined) return { key, value };
  return error(`${key} is ${expected}, not ${quoted}`, undefined, rest);
}

/** Reads a file of limits. Throws an `InputError` that lists all of its problems. */
export function parseChassisLimit(source: string | Uint8Array, file: string): ChassisLimit {
  const refusal = (message: string, hint: string): InputError =>
    new InputError(file, [{ severity: 'error', message, hint, line: 1 }]);
  if (source.length > CHASSIS_FILE_BYTES)
    throw refusal('this file is too large', `the most is ${withCommas(CHASSIS_FILE_BYTES)} bytes`);
  const text = decodeText(source);
  if (looksBinary(text)) throw refusal('this is not a plain text file', 'save it as plain text');

  const problems: Diagnostic[] = [];
  const settings: Partial<Record<Key, string | number>> = {};
  const firstLines: Partial<Record<Key, number>> = {};
  for (const line of sourceLines(text)) {
    const read = readLine(line);
    if ('message' in read) problems.push(read);
    else if ((settings[read.key] ??= read.value) === read.value)
      firstLines[read.key] ??= line.number;
    else {
      const message = `line ${firstLines[read.key]} has already given another value for ${read.key}`;
      problems.push({ severity: 'error', message, hint: 'keep one of the two', ...spanOf(line) });
    }
  }
  if (problems.length > 0) throw new InputError(file, problems);
  if (Object.keys(settings).length === 0) throw refusal('this file sets no limit', EXAMPLE);
  const { like, ...limits } = settings;
  const base = like === undefined ? undefined : new TypeSpecs().named(String(like));
  return chassisLimit(file, base, limits as Partial<Capabilities>);
}
