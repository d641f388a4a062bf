import { counted, listed, nearestWord } from '@robotwar/core/internal/support';
import type { Cell, Size } from '../game/geometry.ts';
import { quoted, type Problems, type Token } from './tokens.ts';
import { COURSE_SIZE, type World } from '../game/world.ts';

/** The words of a format that names each thing, and counts cells from 1. */
export interface Dialect {
  readonly name: string;
  readonly keywords: Readonly<Record<'size' | 'wumpus' | 'gold' | 'pit', string>>;
  /** The hint that says what a cave looks like. */
  readonly shape: string;
}

const TEXTBOOK: Dialect = {
  name: 'textbook',
  keywords: { size: 'size', wumpus: 'wumpus', gold: 'gold', pit: 'pit' },
  shape: 'a textbook file has "size N", "wumpus x y", "gold x y" and any number of "pit x y"',
};

/** A keyword and the numbers that follow it. */
interface Statement {
  readonly keyword: string;
  readonly token: Token;
  readonly numbers: Token[];
  /** A mistake in it has been reported. */
  isBroken: boolean;
}

export function keywordOf({ text, value }: Token, { keywords }: Dialect): string | undefined {
  if (value !== undefined) return undefined;
  return Object.values(keywords).find((keyword) => keyword.toLowerCase() === text.toLowerCase());
}

export function isKeyword(token: Token): boolean {
  return keywordOf(token, TEXTBOOK) !== undefined;
}

function splitStatements(
  tokens: readonly Token[],
  problems: Problems,
  dialect: Dialect,
): Statement[] {
  const keywords = Object.values(dialect.keywords);
  const statements: Statement[] = [];
  for (const token of tokens) {
    const statement = statements.at(-1);
    const continuesLine = statement?.token.line === token.line;
    const keyword = keywordOf(token, dialect);
    if (keyword !== undefined) {
      statements.push({ keyword, token, numbers: [], isBroken: false });
    } else if (statement && token.value !== undefined) {
      statement.numbers.push(token);
    } else if (statement && continuesLine) {
      if (!statement.isBroken) problems.notANumber(token);
      statement.isBroken = true;
    } else {
      // Any short word is near a single letter.
      const spelt = keywords.filter((word) => word.length > 1);
      const meant = token.value === undefined ? nearestWord(token.text, spelt) : undefined;
      const hint = meant ? `did you mean "${meant}"?` : dialect.shape;
      const expected = listed(keywords, 'or');
      problems.error(token, `expected ${expected}, not ${quoted(token)}`, hint);
      statements.push({ keyword: meant ?? '', token, numbers: [], isBroken: true });
    }
  }
  return statements;
}

/** `heading` is where a missing line is reported, in a file of several caves. */
export function readTextbook(
  tokens: readonly Token[],
  problems: Problems,
  dialect = TEXTBOOK,
  heading?: Token,
): World | undefined {
  const { keywords, shape } = dialect;
  const statements = splitStatements(tokens, problems, dialect);
  const allOf = (wanted: string): Statement[] =>
    statements.filter(({ keyword }) => keyword === wanted);

  function theOnly(keyword: string): Statement | undefined {
    const [first, ...others] = allOf(keyword);
    if (!first) problems.error(heading, `the "${keyword}" line is missing`, shape);
    for (const { token } of others.filter(({ isBroken }) => !isBroken)) {
      problems.error(token, `"${keyword}" was already given on line ${first!.token.line.number}`);
    }
    return first;
  }

  function hasNumbers(statement: Statement | undefined, count: number): statement is Statement {
    if (!statement || statement.isBroken) return false;
    const { keyword, token, numbers } = statement;
    if (numbers.length === count) return true;
    const message = `"${keyword}" takes ${counted(count, 'number')}, not ${numbers.length}`;
    problems.error(numbers[count] ?? token, message, shape);
    return false;
  }

  function readSize(statement: Statement | undefined): Size | undefined {
    // "size 4 x 4" says the same thing twice.
    const isRepeated =
      statement?.numbers[1] && statement.numbers[0]!.value === statement.numbers[1].value;
    if (!hasNumbers(statement, isRepeated ? 2 : 1)) return undefined;
    const side = statement.numbers[0]!;
    return problems.checkSide(side) ? { width: side.value!, height: side.value! } : undefined;
  }

  const isSized = allOf(keywords.size).length > 0;
  if (!isSized) problems.note(undefined, 'there is no "size" line, so the cave is 4 x 4');
  const size = isSized ? readSize(theOnly(keywords.size)) : COURSE_SIZE;
  const orCourse = isSized ? '' : '; a course file is six numbers, without words';
  const hint = `in a ${dialect.name} file cells count from 1${orCourse}`;
  const cellOf = (thing: string, statement: Statement | undefined): Cell | undefined =>
    hasNumbers(statement, 2) && size
      ? problems.cell(thing, statement.numbers, size, 1, hint)
      : undefined;
  const wumpus = cellOf('Wumpus', theOnly(keywords.wumpus));
  const gold = cellOf('gold', theOnly(keywords.gold));
  const pits = allOf(keywords.pit).flatMap((statement) => cellOf('pit', statement) ?? []);
  return size && wumpus && gold && { ...size, wumpus, gold, pits };
}

export function writeTextbook({ width, height, wumpus, gold, pits }: World): string {
  if (width !== height) throw new RangeError('a textbook file holds a square cave');
  const line = (keyword: string, { x, y }: Cell): string => `${keyword} ${x + 1} ${y + 1}\n`;
  const pitLines = pits.map((pit) => line('pit', pit)).join('');
  return `size ${width}\n${line('wumpus', wumpus)}${line('gold', gold)}${pitLines}`;
}
