import { InputError, type Diagnostic } from '@robotwar/core';
import {
  decodeText,
  hasErrors,
  looksBinary,
  warnOfUnknownOptions,
  withCommas,
} from '@robotwar/core/internal/support';
import { readCourse, writeCourse } from './course-format.ts';
import { rulesNamed, type RulesName } from '../game/rules.ts';
import { isKeyword, readTextbook, writeTextbook } from './textbook-format.ts';
import { looksLikeUci, readUci, writeUci } from './uci-format.ts';
import { Problems, tokenLines, type Token } from './tokens.ts';
import { checkWorld, type World } from '../game/world.ts';

export const MAX_WORLD_FILE_BYTES = 100_000;

export interface WorldFile {
  readonly world: World;
  /** The rule set that was asked for, or else the one that the file's shape names. */
  readonly rules: RulesName;
  /** What was passed over: a title, or pits outside the cave. */
  readonly notes: readonly Diagnostic[];
}

export interface ParseWorldOptions {
  /** The file's name, for messages. */
  readonly file?: string;
  /** Plays the cave under these rules, whatever its format. */
  readonly rules?: RulesName | undefined;
}

const FORMATS = {
  course: { read: readCourse, write: writeCourse },
  textbook: { read: readTextbook, write: writeTextbook },
  uci: { read: readUci, write: writeUci },
};

/** A title may begin with a keyword ("Wumpus World 3") or a date, but data goes on with numbers. */
function isData(line: readonly Token[]): boolean {
  const [first, second] = line as [Token, Token?];
  if (isKeyword(first)) return second ? /^[+-]?\d/.test(second.text) : /size/i.test(first.text);
  return first.value !== undefined || (line.length > 2 && line.slice(1).every(isNumber));
}

function isNumber({ value }: Token): boolean {
  return value !== undefined;
}

function formatOf(tokens: readonly Token[], asked: RulesName | undefined): RulesName {
  if (tokens.some(isKeyword)) return 'textbook';
  return looksLikeUci(tokens) || (asked === 'uci' && tokens.length !== 6) ? 'uci' : 'course';
}

function dataTokens(source: string | Uint8Array, problems: Problems): Token[] {
  if (source.length > MAX_WORLD_FILE_BYTES) {
    problems.error(undefined, `a world file is at most ${withCommas(MAX_WORLD_FILE_BYTES)} bytes`);
    return [];
  }
  const text = decodeText(source);
  if (looksBinary(text)) {
    problems.error(undefined, 'this is not a text file', 'save the world as plain text');
    return [];
  }
  const lines = tokenLines(text);
  const firstData = lines.findIndex(isData);
  if (firstData < 0) {
    const cause = lines.length === 0 ? 'the file is empty' : 'no line of this file holds a cave';
    problems.error(lines[0]?.[0], cause, 'the simplest world is six numbers, such as 2 1 3 3 0 2');
    return [];
  }
  for (const [word] of lines.slice(0, firstData)) problems.note(word!, 'skipped as a title');
  return lines.slice(firstData).flat();
}

function withoutRepeatedPits(world: World): World {
  const pits = new Map(world.pits.map((pit) => [`${pit.x},${pit.y}`, pit]));
  return { ...world, pits: [...pits.values()] };
}

/** Reads a world in any of the three formats. Throws an `InputError` that lists every problem. */
export function parseWorld(
  source: string | Uint8Array,
  { file = 'world', rules, ...rest }: ParseWorldOptions = {},
): WorldFile {
  warnOfUnknownOptions('parseWorld', rest, ['file', 'rules']);
  const problems = new Problems();
  const tokens = dataTokens(source, problems);
  const format = formatOf(tokens, rules);
  if (format !== 'textbook') {
    for (const token of tokens) if (!isNumber(token)) problems.notANumber(token);
  }
  const { diagnostics } = problems;
  const world = hasErrors(diagnostics) ? undefined : FORMATS[format].read(tokens, problems);
  diagnostics.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (!world || hasErrors(diagnostics)) throw new InputError(file, diagnostics);
  return { world: withoutRepeatedPits(world), rules: rules ?? format, notes: diagnostics };
}

/** The text of a world file. Throws a `RangeError` if the format cannot hold this cave. */
export function formatWorld(world: World, format: RulesName): string {
  checkWorld(world);
  return FORMATS[rulesNamed(format).name].write(world);
}
