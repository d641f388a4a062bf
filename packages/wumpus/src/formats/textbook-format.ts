import { counted, nearestWord } from '@robotwar/core/internal/support';
import type { Cell, Size } from '../game/geometry.ts';
import { quoted, type Problems, type Token } from './tokens.ts';
import type { World } from '../game/world.ts';

const KEYWORDS = ['size', 'wumpus', 'gold', 'pit'];
const SHAPE = 'a textbook file has "size N", "wumpus x y", "gold x y" and any number of "pit x y"';

/** A keyword and the numbers that follow it. */
interface Entry {
  readonly keyword: string;
  readonly token: Token;
  readonly numbers: Token[];
  /** A mistake in it has been reported. */
  isBroken: boolean;
}

export function isKeyword(token: Token): boolean {
  return KEYWORDS.includes(token.text.toLowerCase());
}

function splitEntries(tokens: readonly Token[], problems: Problems): Entry[] {
  const entries: Entry[] = [];
  for (const token of tokens) {
    const entry = entries.at(-1);
    const continuesLine = entry?.token.line === token.line;
    if (isKeyword(token)) {
      entries.push({ keyword: token.text.toLowerCase(), token, numbers: [], isBroken: false });
    } else if (entry && token.value !== undefined) {
      entry.numbers.push(token);
    } else if (entry && continuesLine) {
      if (!entry.isBroken) problems.notANumber(token);
      entry.isBroken = true;
    } else {
      const meant = token.value === undefined ? nearestWord(token.text, KEYWORDS) : undefined;
      const hint = meant ? `did you mean "${meant}"?` : SHAPE;
      problems.error(token, `expected size, wumpus, gold or pit, not ${quoted(token)}`, hint);
      entries.push({ keyword: meant ?? '', token, numbers: [], isBroken: true });
    }
  }
  return entries;
}

function theOnly(keyword: string, entries: Entry[], problems: Problems): Entry | undefined {
  const [first, ...others] = entries.filter((entry) => entry.keyword === keyword);
  const orCourse = keyword === 'size' ? '; a course file is six numbers, without words' : '';
  if (!first) problems.error(undefined, `the "${keyword}" line is missing`, SHAPE + orCourse);
  for (const { token } of others.filter(({ isBroken }) => !isBroken)) {
    problems.error(token, `"${keyword}" was already given on line ${first!.token.line.number}`);
  }
  return first;
}

function hasNumbers(entry: Entry | undefined, count: number, problems: Problems): entry is Entry {
  if (!entry || entry.isBroken) return false;
  const { keyword, token, numbers } = entry;
  if (numbers.length === count) return true;
  const message = `"${keyword}" takes ${counted(count, 'number')}, not ${numbers.length}`;
  problems.error(numbers[count] ?? token, message, SHAPE);
  return false;
}

function readSize(entry: Entry | undefined, problems: Problems): Size | undefined {
  // "size 4 x 4" says the same thing twice.
  const isRepeated = entry?.numbers[1] && entry.numbers[0]!.value === entry.numbers[1].value;
  if (!hasNumbers(entry, isRepeated ? 2 : 1, problems)) return undefined;
  const side = entry.numbers[0]!;
  return problems.checkSide(side) ? { width: side.value!, height: side.value! } : undefined;
}

export function readTextbook(tokens: readonly Token[], problems: Problems): World | undefined {
  const entries = splitEntries(tokens, problems);
  const size = readSize(theOnly('size', entries, problems), problems);
  const cellOf = (thing: string, entry: Entry | undefined): Cell | undefined =>
    hasNumbers(entry, 2, problems) && size
      ? problems.cell(thing, entry.numbers, size, 1, 'in a textbook file cells count from 1')
      : undefined;
  const wumpus = cellOf('Wumpus', theOnly('wumpus', entries, problems));
  const gold = cellOf('gold', theOnly('gold', entries, problems));
  const pits = entries
    .filter(({ keyword }) => keyword === 'pit')
    .flatMap((entry) => cellOf('pit', entry) ?? []);
  return size && wumpus && gold && { ...size, wumpus, gold, pits };
}

export function writeTextbook({ width, height, wumpus, gold, pits }: World): string {
  if (width !== height) throw new RangeError('a textbook file holds a square cave');
  const line = (keyword: string, { x, y }: Cell): string => `${keyword} ${x + 1} ${y + 1}\n`;
  const pitLines = pits.map((pit) => line('pit', pit)).join('');
  return `size ${width}\n${line('wumpus', wumpus)}${line('gold', gold)}${pitLines}`;
}
