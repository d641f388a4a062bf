import { listed } from '@robotwar/core/internal/support';
import type { Problems, Token } from './tokens.ts';
import { COURSE_SIZE, hasCourseSize, type World } from '../game/world.ts';

const THINGS = ['Wumpus', 'gold', 'pit'];
const FIELDS = THINGS.flatMap((thing) => [`the ${thing}'s x`, `the ${thing}'s y`]);
const SHAPE = 'a course file is six numbers from 0 to 3: Wumpus x y, gold x y, pit x y';

function reportCount(numbers: readonly Token[], problems: Problems): void {
  const { length } = numbers;
  const found = `expected 6 numbers but found ${length}`;
  if (length < 6) {
    const missing = length === 5 ? 'one is missing' : `${6 - length} are missing`;
    const end = `the file ends before ${listed(FIELDS.slice(length))}`;
    problems.error(numbers.at(-1), `${found}: ${missing}, and ${end}`, SHAPE);
  } else {
    const mayBeUci = length === 7 && numbers[6]!.value === 0;
    const hint = mayBeUci ? `${SHAPE}; for a uci cave without pits, add --rules uci` : SHAPE;
    problems.error(numbers[6], `${found}: ${length === 7 ? 'one' : length - 6} too many`, hint);
  }
}

function rangeHint(numbers: readonly Token[]): string {
  if (numbers[0]!.value! >= 4 && numbers[1]!.value! >= 4) {
    return 'if this is a uci file, the number of pits is missing after the gold';
  }
  const countsFromOne = numbers.every(({ value }) => value! >= 1 && value! <= 4);
  return countsFromOne ? 'cells count from 0: if you counted from 1, take 1 off each' : SHAPE;
}

export function readCourse(numbers: readonly Token[], problems: Problems): World | undefined {
  const pairs = THINGS.slice(0, numbers.length >> 1);
  const [wumpus, gold, pit] = pairs.map((thing, i) =>
    problems.cell(thing, numbers.slice(2 * i), COURSE_SIZE, 0, rangeHint(numbers)),
  );
  if (numbers.length !== 6) reportCount(numbers, problems);
  return wumpus && gold && pit && { ...COURSE_SIZE, wumpus, gold, pits: [pit] };
}

export function writeCourse({ width, height, wumpus, gold, pits }: World): string {
  if (!hasCourseSize({ width, height }) || pits.length !== 1) {
    throw new RangeError('a course file holds a 4 x 4 cave with exactly one pit');
  }
  return [wumpus, gold, ...pits].map(({ x, y }) => `${x} ${y}\n`).join('');
}
