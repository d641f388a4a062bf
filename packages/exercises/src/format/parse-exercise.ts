// An exercise file: lines such as "against: RoboCop", then sections such as "[brief]".
import { InputError, type Diagnostic } from '@robotwar/core';
import {
  decodeText,
  linesOf,
  listed,
  looksBinary,
  nearestWord,
  shorten,
  withCommas,
} from '@robotwar/core/internal/support';
import { EXERCISE_LIMITS, type Exercise, type ExerciseGame } from './exercise.ts';
import { FENCE, languageOfStarter, readHeading, type Heading } from './sections.ts';
import { PROSE, SETTINGS, splitSetting, visibleText } from './setting-lines.ts';

/** Two ways to say one thing, of which a file may use one. */
const RIVALS = [
  ['arena', 'arenaText'],
  ['chassis', 'chassisText'],
  ['worlds', 'worldsFrom'],
  ['size', 'worldsFrom'],
] as const;

const EXAMPLE = 'a line is like "against: RoboCop", and a text follows a line such as "[brief]"';

interface Section extends Heading {
  readonly line: number;
  readonly body: string[];
}

class ExerciseReader {
  readonly problems: Diagnostic[] = [];
  readonly values: Record<string, unknown> = {};
  readonly lines: Record<string, number> = {};
  readonly starters: Record<string, string> = {};
  readonly hints: Record<string, string> = {};
  game: { name: ExerciseGame; line: number } | undefined;

  constructor(private readonly texts: readonly string[]) {}

  refuse(line: number, message: string, hint?: string): void {
    this.problems.push({ severity: 'error', message, hint, line, excerpt: this.texts[line - 1] });
  }

  read(): void {
    const sections: Section[] = [];
    let isLost = false;
    for (const [index, text] of this.texts.entries()) {
      const [line, section] = [index + 1, sections.at(-1)];
      const heading = readHeading(text, section?.name);
      // What stands below a bad heading would only give more errors.
      if (heading) isLost = 'message' in heading;
      if (heading && 'message' in heading) this.refuse(line, heading.message, heading.hint);
      else if (heading) sections.push({ ...heading, line, body: [] });
      else if (isLost) continue;
      else if (section === undefined) this.#readSetting(line, text);
      else {
        this.#checkForSetting(line, text, section, sections[0]!.line);
        section.body.push(text);
      }
    }
    for (const section of sections) this.#readSection(section);
  }

  #readSetting(line: number, excerpt: string): void {
    if (/^(#|\/\/|```|$)/.test(visibleText(excerpt))) return;
    const parts = splitSetting(excerpt);
    if (parts === undefined) return this.refuse(line, 'this line sets nothing', EXAMPLE);
    const { typed, key, text } = parts;
    if (!Object.hasOwn(SETTINGS, key)) {
      const nearest = nearestWord(key, Object.keys(SETTINGS));
      const known = `the settings are ${listed(Object.keys(SETTINGS))}; ${EXAMPLE}`;
      const guess = nearest ? `did you mean ${nearest}?` : known;
      const hint = key === 'seed' ? 'students read this file: give --seed to the command' : guess;
      return this.refuse(line, `there is no setting "${shorten(typed, 40)}"`, hint);
    }
    const { read, expected, field, game } = SETTINGS[key]!;
    if (text === '') return this.refuse(line, `${key} has no value`, EXAMPLE);
    const value = read(text);
    if (value === undefined) {
      return this.refuse(line, `${key} is ${expected}, not "${shorten(text, 40)}"`);
    }
    if (this.#claim(field, line, key === 'game' ? (value as ExerciseGame) : game, value)) {
      this.values[field] = Array.isArray(value) ? [this.values[field] ?? [], value].flat() : value;
    }
  }

  /** A setting below a heading would be taken as text, and the class marked without it. */
  #checkForSetting(line: number, excerpt: string, { name }: Section, firstHeading: number): void {
    const { key = '', separator = '', text = '' } = splitSetting(excerpt) ?? {};
    if (!Object.hasOwn(SETTINGS, key) || separator === '' || text === '') return;
    if (name === 'starter' && (separator === '=' || /^\s/.test(excerpt))) return;
    if (key === name || (name === 'arena' && key === 'size')) return;
    const { read, expected, field } = SETTINGS[key]!;
    const value = read(text);
    // A brief may say "Rules: no looking", or repeat what a setting has said.
    const isSentence =
      PROSE.includes(key) ||
      ((expected === undefined || Array.isArray(value)) && /[^,;\s]\s+[^,;\s]|[.!?]$/.test(text));
    const isRepeated = JSON.stringify(value) === JSON.stringify(this.values[field]);
    if (value === undefined || isSentence || isRepeated) return;
    this.refuse(
      line,
      `this looks like the setting ${key}, but it stands in [${name}]`,
      `move it above line ${firstHeading}, or word it differently if it is text`,
    );
  }

  #readSection({ name, language, rest, line, body }: Section): void {
    const isProse = name === 'brief' || name === 'hint';
    const text = body.map((each) => (!isProse && FENCE.test(each) ? '' : each)).join('\n');
    const tidy = `${rest}\n${text}`.replace(/^\s*\n/, '').trimEnd();
    if (name === 'arena' || name === 'chassis') {
      const field = `${name}Text`;
      if (this.#claim(field, line, 'robots')) this.values[field] = '\n'.repeat(line) + text;
    } else if (name === 'starter') {
      const own = language ?? languageOfStarter(body);
      if (this.#claim(`starter ${own}`, line)) this.starters[own] = `${tidy}\n`;
    } else if (language) {
      if (this.#claim(`hint ${language}`, line)) this.hints[language] = tidy;
    } else if (this.#claim(name, line)) this.values[name] = tidy;
  }

  /** Tells whether a line may set a field, and reports why not. A list may have several lines. */
  #claim(field: string, line: number, game?: ExerciseGame, value?: unknown): boolean {
    const rival = RIVALS.flatMap(([a, b]) => (field === a ? b : field === b ? a : []));
    const earlier = [field, ...rival].map((each) => this.lines[each]).find(Boolean);
    if (earlier && !Array.isArray(value)) {
      this.refuse(line, `line ${earlier} has set this already`, 'keep one of the two');
      return false;
    }
    if (game && this.game && game !== this.game.name) {
      this.refuse(line, `this is for another game than line ${this.game.line}`);
      return false;
    }
    this.lines[field] ??= line;
    if (game) this.game ??= { name: game, line };
    return true;
  }
}

/** Whether a text has the marks of an exercise, and so is no scenario or cave. */
export function looksLikeExercise(text: string): boolean {
  return /^[ \t]*(\[\s*(brief|starter|hint|arena|chassis)|(against|goal|brief|game|zero|full|budget|worlds)\s*[:=])/im.test(
    text,
  );
}

/** Reads an exercise file. Throws an `InputError` that lists all of its problems. */
export function parseExercise(source: string | Uint8Array, file: string): Exercise {
  const refusal = (message: string, hint: string): InputError =>
    new InputError(file, [{ severity: 'error', message, hint, line: 1 }]);
  if (source.length > EXERCISE_LIMITS.bytes) {
    const hint = `the most is ${withCommas(EXERCISE_LIMITS.bytes)} bytes`;
    throw refusal('this file is too large', hint);
  }
  const text = decodeText(source);
  if (looksBinary(text)) throw refusal('this is not a plain text file', 'save it as plain text');

  const reader = new ExerciseReader([...linesOf(text)]);
  reader.read();
  const { values, starters, hints, lines, problems, game } = reader;
  if ((values.against as string[] | undefined)?.[EXERCISE_LIMITS.opponents]) {
    reader.refuse(lines.against!, `the most is ${EXERCISE_LIMITS.opponents} opponents`);
  }
  problems.sort((a, b) => a.line! - b.line!);
  if (problems.length > 0) throw new InputError(file, problems);
  if (Object.keys(lines).length === 0) throw refusal('this file sets nothing', EXAMPLE);
  return { ...values, starters, hints, file, game: game?.name, lines };
}
