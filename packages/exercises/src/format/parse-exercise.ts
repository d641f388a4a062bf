// An exercise file: lines such as "against: RoboCop", then sections such as "[brief]".
import { InputError, type Diagnostic } from '@robotwar/core';
import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import {
  decodeText,
  linesOf,
  listed,
  looksBinary,
  nearestWord,
  shorten,
  wholeNumber,
  withCommas,
} from '@robotwar/core/internal/support';
import { EXERCISE_LIMITS, parseScore, type Exercise, type ExerciseGame } from './exercise.ts';

interface Setting {
  readonly field: keyof Exercise;
  readonly game?: ExerciseGame;
  /** Undefined if the text is no such value. */
  readonly read: (text: string) => unknown;
  readonly expected?: string;
}

const unquoted = (text: string): string => text.trim().replace(/^["“'‘](.*)["”'’]$/, '$1');
const word = (field: keyof Exercise, game?: ExerciseGame): Setting => ({
  field,
  game,
  read: unquoted,
});

function count(field: keyof Exercise, most: number, game?: ExerciseGame): Setting {
  const read = (text: string): number | undefined => {
    const value = wholeNumber(text.replace(/(?<=\d)[, _](?=\d{3}\b)/g, ''));
    return isWholeBetween(value, 1, most) ? value : undefined;
  };
  return { field, game, read, expected: `a whole number from 1 to ${withCommas(most)}` };
}

function readGame(text: string): ExerciseGame | undefined {
  if (/^robot(s| ?war)?$/i.test(text)) return 'robots';
  return /^wumpus( world)?$/i.test(text) ? 'wumpus' : undefined;
}

function readSize(text: string): Exercise['size'] {
  const [, width, height = width] = /^(\d{1,4})(?:\s*[x×]\s*(\d{1,4}))?$/i.exec(text) ?? [];
  return width === undefined ? undefined : { width: Number(width), height: Number(height) };
}

/** A comma inside braces belongs to a pattern, such as "Agent.{cc,py}". */
function readNames(text: string): string[] | undefined {
  const names = text
    .split(/[,;](?![^{]*\})/)
    .map(unquoted)
    .filter(Boolean);
  return names.length > 0 ? names : undefined;
}

function list(field: keyof Exercise, items: string, game?: ExerciseGame): Setting {
  return { field, game, read: readNames, expected: `a list of ${items}` };
}

const SETTINGS: Readonly<Record<string, Setting>> = {
  game: { field: 'game', read: readGame, expected: 'robots or wumpus' },
  title: word('title'),
  brief: word('brief'),
  hint: word('hint'),
  goal: {
    field: 'goal',
    read: (text) => (parseScore(text) === undefined ? undefined : text),
    expected: 'a score, such as 60 % or 150',
  },
  zero: word('zero'),
  full: word('full'),
  budget: count('budget', EXERCISE_LIMITS.budget),
  entry: list('entry', 'file names or patterns'),
  given: list('given', 'folders or archives'),
  forbid: list('forbid', 'built-in types'),
  against: list('against', 'opponents', 'robots'),
  chassis: word('chassis', 'robots'),
  arena: word('arena', 'robots'),
  rounds: count('rounds', EXERCISE_LIMITS.rounds, 'robots'),
  lives: count('lives', LIMITS.lives, 'robots'),
  rules: word('rules', 'wumpus'),
  size: { field: 'size', game: 'wumpus', read: readSize, expected: 'N or W x H' },
  worlds: count('worlds', EXERCISE_LIMITS.worlds, 'wumpus'),
  'worlds-from': word('worldsFrom', 'wumpus'),
  tries: count('tries', EXERCISE_LIMITS.tries, 'wumpus'),
};

const SECTIONS: Readonly<Record<string, Pick<Setting, 'field' | 'game'>>> = {
  brief: { field: 'brief' },
  hint: { field: 'hint' },
  starter: { field: 'starter' },
  arena: { field: 'arenaText', game: 'robots' },
  chassis: { field: 'chassisText', game: 'robots' },
};

/** Two ways to say one thing, of which a file may use one. */
const RIVALS = [
  ['arena', 'arenaText'],
  ['chassis', 'chassisText'],
  ['worlds', 'worldsFrom'],
  ['size', 'worldsFrom'],
] as const;

const PROSE: readonly string[] = ['title', 'brief', 'hint'];
const EXAMPLE = 'a line is like "against: RoboCop", and a text follows a line such as "[brief]"';
const HEADING = /^\s*\[\s*([a-z]+)\s*\]\s*$/i;

class ExerciseReader {
  readonly problems: Diagnostic[] = [];
  readonly values: Record<string, unknown> = {};
  readonly lines: Record<string, number> = {};
  #game: { name: ExerciseGame; line: number } | undefined;

  get game(): ExerciseGame | undefined {
    return this.#game?.name;
  }

  refuse(line: number, excerpt: string | undefined, message: string, hint?: string): void {
    this.problems.push({ severity: 'error', message, hint, line, excerpt });
  }

  readSetting(line: number, excerpt: string): void {
    const content = excerpt
      .replace(/[\u200b\u2060\ufeff]/g, '')
      .replaceAll('：', ':')
      .trim();
    if (/^(#|\/\/|```|$)/.test(content)) return;
    const [, typed, rest = ''] =
      /^(?:[-*•]\s+|--)?([a-z][\w-]*(?: from)?)(?:\s*[:=]\s*|\s+|$)(.*)$/i.exec(content) ?? [];
    if (typed === undefined) return this.refuse(line, excerpt, 'this line sets nothing', EXAMPLE);
    const key = typed.toLowerCase().replace(/[ _]/, '-');
    if (!Object.hasOwn(SETTINGS, key)) {
      const nearest = nearestWord(key, Object.keys(SETTINGS));
      const known = `the settings are ${listed(Object.keys(SETTINGS))}; ${EXAMPLE}`;
      const hint =
        key === 'seed'
          ? 'students read this file: give --seed to the command'
          : nearest
            ? `did you mean ${nearest}?`
            : known;
      return this.refuse(line, excerpt, `there is no setting "${shorten(typed, 40)}"`, hint);
    }
    const { read, expected, ...setting } = SETTINGS[key]!;
    const text = PROSE.includes(key) ? rest : rest.replace(/(^|\s+)(#|\/\/).*/, '');
    if (text === '') return this.refuse(line, excerpt, `${key} has no value`, EXAMPLE);
    const value = read(text);
    if (value === undefined) {
      return this.refuse(line, excerpt, `${key} is ${expected}, not "${shorten(text, 40)}"`);
    }
    this.store(
      setting.field,
      key === 'game' ? (value as ExerciseGame) : setting.game,
      value,
      line,
      excerpt,
    );
  }

  store(
    field: string,
    game: ExerciseGame | undefined,
    value: unknown,
    line: number,
    excerpt: string,
  ): void {
    const rival = RIVALS.flatMap(([a, b]) => (field === a ? b : field === b ? a : []));
    const earlier = [field, ...rival].map((each) => this.lines[each]).find(Boolean);
    if (Array.isArray(value) && earlier) {
      this.values[field] = [...(this.values[field] as string[]), ...(value as string[])];
    } else if (earlier) {
      this.refuse(line, excerpt, `line ${earlier} has set this already`, 'keep one of the two');
    } else if (game && this.#game && game !== this.#game.name) {
      this.refuse(line, excerpt, `this is for another game than line ${this.#game.line}`);
    } else {
      this.values[field] = value;
      this.lines[field] = line;
      if (game) this.#game ??= { name: game, line };
    }
  }

  readSection(name: string, line: number, [heading, ...body]: readonly string[]): void {
    const { field, game } = SECTIONS[name]!;
    const text = body
      .map((each) => (!PROSE.includes(name) && /^\s*```/.test(each) ? '' : each))
      .join('\n');
    const tidy = text.replace(/^\s*\n/, '').trimEnd();
    const value = game ? '\n'.repeat(line) + text : name === 'starter' ? `${tidy}\n` : tidy;
    this.store(field, game, value, line, heading!);
  }
}

const sectionOf = (line: string): string | undefined => {
  const name = HEADING.exec(line)?.[1]!.toLowerCase();
  return name !== undefined && Object.hasOwn(SECTIONS, name) ? name : undefined;
};

/** Whether a text has the marks of an exercise, and so is no scenario or cave. */
export function looksLikeExercise(text: string): boolean {
  return /^\s*(\[(brief|starter)\]\s*$|(against|goal|brief|game)\s*[:=])/im.test(text);
}

/** Reads an exercise file. Throws an `InputError` that lists all of its problems. */
export function parseExercise(source: string | Uint8Array, file: string): Exercise {
  const refusal = (message: string, hint: string): InputError =>
    new InputError(file, [{ severity: 'error', message, hint, line: 1 }]);
  if (source.length > EXERCISE_LIMITS.bytes) {
    throw refusal(
      'this file is too large',
      `the most is ${withCommas(EXERCISE_LIMITS.bytes)} bytes`,
    );
  }
  const text = decodeText(source);
  if (looksBinary(text)) throw refusal('this is not a plain text file', 'save it as plain text');

  const lines = [...linesOf(text)];
  const starts = lines.flatMap((line, index) => (sectionOf(line) ? index : []));
  const reader = new ExerciseReader();
  lines.slice(0, starts[0]).forEach((line, index) => reader.readSetting(index + 1, line));
  starts.forEach((start, section) => {
    reader.readSection(
      sectionOf(lines[start]!)!,
      start + 1,
      lines.slice(start, starts[section + 1]),
    );
  });
  const { values, problems, game } = reader;
  if ((values.against as string[] | undefined)?.[EXERCISE_LIMITS.opponents]) {
    reader.refuse(
      reader.lines.against!,
      undefined,
      `the most is ${EXERCISE_LIMITS.opponents} opponents`,
    );
  }
  if (problems.length > 0) throw new InputError(file, problems);
  if (Object.keys(values).length === 0) throw refusal('this file sets nothing', EXAMPLE);
  return { ...values, file, game, lines: reader.lines };
}
