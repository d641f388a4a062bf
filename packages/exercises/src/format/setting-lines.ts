// Lines such as "against: RoboCop".
import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { wholeNumber, withCommas } from '@robotwar/core/internal/support';
import {
  EXERCISE_LIMITS,
  OUT_OF_RANGE,
  parseOutOf,
  parseScore,
  type Exercise,
  type ExerciseGame,
} from './exercise.ts';

type Field = keyof Exercise;

export interface Setting {
  readonly field: Field;
  readonly game?: ExerciseGame;
  /** Undefined if the text is no such value. */
  readonly read: (text: string) => unknown;
  readonly expected?: string;
}

const unquoted = (text: string): string => text.trim().replace(/^["“'‘](.*)["”'’]$/, '$1');
const word = (field: Field, game?: ExerciseGame): Setting => ({ field, game, read: unquoted });

function count(field: Field, most: number, game?: ExerciseGame): Setting {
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

function list(field: Field, items: string, game?: ExerciseGame): Setting {
  return { field, game, read: readNames, expected: `a list of ${items}` };
}

export const SETTINGS: Readonly<Record<string, Setting>> = {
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
  'out-of': { field: 'outOf', read: parseOutOf, expected: OUT_OF_RANGE },
  column: word('column'),
  against: list('against', 'opponents', 'robots'),
  chassis: word('chassis', 'robots'),
  arena: word('arena', 'robots'),
  rounds: count('rounds', EXERCISE_LIMITS.rounds, 'robots'),
  lives: count('lives', LIMITS.lives, 'robots'),
  team: count('team', LIMITS.team, 'robots'),
  edition: word('edition', 'robots'),
  reading: list('reading', 'answers such as step=round', 'robots'),
  weights: list('weights', 'rules and weights such as shots 2', 'robots'),
  rules: word('rules', 'wumpus'),
  size: { field: 'size', game: 'wumpus', read: readSize, expected: 'N or W x H' },
  worlds: count('worlds', EXERCISE_LIMITS.worlds, 'wumpus'),
  'worlds-from': word('worldsFrom', 'wumpus'),
  tries: count('tries', EXERCISE_LIMITS.tries, 'wumpus'),
};

/** In these, "#" starts no comment. */
export const PROSE: readonly string[] = ['title', 'brief', 'hint'];

/** Without what editors and chat programs put into a line unseen. */
export const visibleText = (line: string): string =>
  line
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replaceAll('：', ':')
    .trim();

export interface SettingLine {
  /** The name as it was typed, and as `SETTINGS` would have it. */
  readonly typed: string;
  readonly key: string;
  /** ":", "=", or nothing. */
  readonly separator: string;
  readonly text: string;
}

/** The parts of a line that starts with a word, whether or not that is a setting's name. */
export function splitSetting(line: string): SettingLine | undefined {
  const [, typed, separator = '', rest = ''] =
    /^(?:[-*•]\s+|--)?(out of|[a-z][\w-]*(?: from)?)(?:\s*([:=])\s*|\s+|$)(.*)$/i.exec(
      visibleText(line),
    ) ?? [];
  if (typed === undefined) return undefined;
  const key = typed.toLowerCase().replace(/[ _]/, '-');
  const text = PROSE.includes(key) ? rest : rest.replace(/(^|\s)(#|\/\/).*/, '').trim();
  return { typed, key, separator, text };
}
