import { counted } from '@robotwar/core/internal/support';
import { isInside, type Cell } from '../game/geometry.ts';
import { RULES } from '../game/rules.ts';
import type { Problems, Token } from './tokens.ts';
import type { World } from '../game/world.ts';

const HEADER = 7;
const SHAPE = 'a uci file is: width height, Wumpus x y, gold x y, the number of pits, each pit x y';

/**
 * Tells a uci file from a course file with too many numbers. The tournament's caves are at least
 * 4 wide and high, which no course coordinate is. Other sizes must add up as a uci file in every
 * way, and seven numbers that could all be coordinates are taken for a course file's mistake.
 */
export function looksLikeUci(numbers: readonly Token[]): boolean {
  if (numbers.length < HEADER) return false;
  const [width = 0, height = 0, wx = 0, wy = 0, gx = 0, gy = 0, pits = 0] = numbers.map(
    ({ value }) => value,
  );
  const { shortestSide } = RULES.uci;
  if (Math.min(width, height) >= shortestSide) return true;
  const addsUp =
    numbers.length === HEADER + 2 * pits && Math.max(wx, gx) < width && Math.max(wy, gy) < height;
  return addsUp && (pits > 0 || Math.max(width, height) >= shortestSide);
}

function checkPitCount(count: Token, rest: readonly Token[], problems: Problems): void {
  if (count.value! < 0) {
    problems.error(count, 'the number of pits cannot be negative', SHAPE);
  } else if (rest.length % 2 !== 0) {
    problems.error(rest.at(-1), 'a number is missing or extra: the last pit has no y', SHAPE);
  } else if (rest.length !== 2 * count.value!) {
    const promised = counted(count.value!, 'pit');
    problems.error(count, `the file promises ${promised} but lists ${rest.length / 2}`, SHAPE);
  }
}

export function readUci(numbers: readonly Token[], problems: Problems): World | undefined {
  if (numbers.length < HEADER) {
    const found = `expected at least ${HEADER} numbers but found ${numbers.length}`;
    problems.error(numbers.at(-1), found, SHAPE);
    return undefined;
  }
  const sides = numbers.slice(0, 2);
  if (!sides.map((side) => problems.checkSide(side)).every(Boolean)) return undefined;
  const size = { width: sides[0]!.value!, height: sides[1]!.value! };
  const wumpus = problems.cell('Wumpus', numbers.slice(2), size, 0, 'cells count from 0');
  const gold = problems.cell('gold', numbers.slice(4), size, 0, 'cells count from 0');
  checkPitCount(numbers[HEADER - 1]!, numbers.slice(HEADER), problems);
  const pits: Cell[] = [];
  for (let i = HEADER; i + 1 < numbers.length; i += 2) {
    const pit = { x: numbers[i]!.value!, y: numbers[i + 1]!.value! };
    if (isInside(pit, size)) pits.push(pit);
    else problems.note(numbers[i]!, 'this pit is outside the cave, so it is ignored');
  }
  return { ...size, wumpus, gold, pits };
}

export function writeUci({ width, height, wumpus, gold, pits }: World): string {
  const line = ({ x, y }: Cell): string => `${x}\t${y}`;
  const lines = [`${width}\t${height}`, line(wumpus), line(gold), pits.length, ...pits.map(line)];
  return `${lines.join('\n')}\n`;
}
