import { InputError, type Diagnostic } from '@robotwar/core';
import {
  decodeText,
  hasErrors,
  inputError,
  looksBinary,
  warnOfUnknownOptions,
  withCommas,
} from '@robotwar/core/internal/support';
import { looksLikeBth, readBth } from './bth-format.ts';
import { letterGridError } from './letter-grid.ts';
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
  /** What was passed over: a title, pits outside the cave, or further caves. */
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

const isNumber = ({ value }: Token): boolean => value !== undefined;

/** A title may begin with a keyword ("Wumpus World 3") or a date, but data goes on with numbers. */
function isData(line: readonly Token[]): boolean {
  const [first, second] = line as [Token, Token?];
  if (isKeyword(first)) return second ? /^[+-]?\d/.test(second.text) : /size/i.test(first.text);
  return first.value !== undefined || (line.length > 2 && line.slice(1).every(isNumber));
}

function formatOf(tokens: readonly Token[], asked: RulesName | undefined): RulesName {
  if (tokens.some(isKeyword)) return 'textbook';
  return looksLikeUci(tokens) || (asked === 'uci' && tokens.length !== 6) ? 'uci' : 'course';
}

function textOf(source: string | Uint8Array, file: string): string {
  if (source.length > MAX_WORLD_FILE_BYTES) {
    throw inputError(file, `a world file is at most ${withCommas(MAX_WORLD_FILE_BYTES)} bytes`);
  }
  const text = decodeText(source);
  if (looksBinary(text))
    throw inputError(file, 'this is not a text file', 'save the world as plain text');
  return text;
}

function dataTokens(lines: readonly Token[][], problems: Problems): Token[] {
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

function readCaves(
  lines: readonly Token[][],
  asked: RulesName | undefined,
  problems: Problems,
): { worlds: World[]; format: RulesName } {
  if (looksLikeBth(lines)) return { worlds: readBth(lines, problems), format: 'textbook' };
  const tokens = dataTokens(lines, problems);
  const format = formatOf(tokens, asked);
  if (format !== 'textbook') {
    for (const token of tokens) if (!isNumber(token)) problems.notANumber(token);
  }
  const world = !hasErrors(problems.diagnostics) && FORMATS[format].read(tokens, problems);
  return { worlds: world ? [world] : [], format };
}

/**
 * Reads every cave of a file, in any of the formats: at least one. Each has the whole file's notes.
 * Throws an `InputError` that lists every problem.
 */
export function parseWorlds(
  source: string | Uint8Array,
  { file = 'world', rules, ...rest }: ParseWorldOptions = {},
): WorldFile[] {
  warnOfUnknownOptions('parseWorld or parseWorlds', rest, ['file', 'rules']);
  const text = textOf(source, file);
  const problems = new Problems();
  const { worlds, format } = readCaves(tokenLines(text), rules, problems);
  const notes = problems.diagnostics.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (worlds.length === 0 || hasErrors(notes)) {
    const grid = letterGridError(text);
    throw new InputError(file, grid ? [grid] : notes);
  }
  return worlds.map((world) => ({
    world: withoutRepeatedPits(world),
    rules: rules ?? format,
    notes,
  }));
}

/** As `parseWorlds`, for one cave. Of several it gives the first, with a note. */
export function parseWorld(source: string | Uint8Array, options?: ParseWorldOptions): WorldFile {
  const [first, ...others] = parseWorlds(source, options) as [WorldFile, ...WorldFile[]];
  if (others.length === 0) return first;
  const message = `this is the first of the file's ${withCommas(others.length + 1)} caves`;
  return { ...first, notes: [...first.notes, { severity: 'note', message }] };
}

/** The text of a world file. Throws a `RangeError` if the format cannot hold this cave. */
export function formatWorld(world: World, format: RulesName): string {
  checkWorld(world);
  return FORMATS[rulesNamed(format).name].write(world);
}

/** In its rule set's format if that can hold the cave; else in uci's, which holds any. */
export function worldFileOf(world: World, rules: RulesName): string {
  try {
    return formatWorld(world, rules);
  } catch {
    return formatWorld(world, 'uci');
  }
}
