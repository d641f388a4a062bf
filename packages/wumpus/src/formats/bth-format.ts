import type { World } from '../game/world.ts';
import { keywordOf, readTextbook, type Dialect } from './textbook-format.ts';
import type { Problems, Token } from './tokens.ts';

/** The files of Blekinge Institute of Technology's course: several caves, each from NEW to END. */
const BTH: Dialect = {
  name: 'BTH',
  keywords: { size: 'NEW', wumpus: 'W', gold: 'G', pit: 'P' },
  shape: 'a BTH cave is "NEW 4", "W x y", "G x y", any number of "P x y", then "END"',
};

const isEnd = ({ text }: Token): boolean => /^end$/i.test(text);

/** Whether the words begin as "W 2 3" does. */
function placesThing([first, x, y]: readonly Token[]): boolean {
  const keyword = keywordOf(first!, BTH) ?? BTH.keywords.size;
  return keyword !== BTH.keywords.size && x?.value !== undefined && y?.value !== undefined;
}

function opensCave(words: readonly Token[]): boolean {
  // "New 4 x 4 cave" is a title.
  const next = words.slice(1).find(({ value }) => value === undefined);
  const goesOn = next === undefined || keywordOf(next, BTH) !== undefined;
  return keywordOf(words[0]!, BTH) === BTH.keywords.size && goesOn;
}

export function looksLikeBth(lines: readonly Token[][]): boolean {
  const tokens = lines.slice(lines.findIndex(opensCave)).flat();
  return lines.some(opensCave) && tokens.some((_, at) => placesThing(tokens.slice(at, at + 3)));
}

export function readBth(lines: readonly Token[][], problems: Problems): World[] {
  const blocks: Token[][] = [];
  let open: Token[] | undefined;
  const reportOpen = (): void =>
    open && problems.error(open[0], 'this cave has no "END"', BTH.shape);
  for (const line of lines) {
    if (opensCave(line)) {
      reportOpen();
      blocks.push((open = []));
    }
    if (open) {
      const closes = isEnd(line.at(-1)!);
      open.push(...(closes ? line.slice(0, -1) : line));
      if (closes) open = undefined;
    } else if (placesThing(line) || isEnd(line[0]!)) {
      problems.error(line[0], 'this line is in no cave: "NEW" is missing above it', BTH.shape);
    } else {
      problems.note(line[0], 'skipped as a title');
    }
  }
  reportOpen();
  return blocks.flatMap((block) => readTextbook(block, problems, BTH, block[0]) ?? []);
}
