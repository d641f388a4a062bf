import { looksLikeReplay, looksLikeTrace } from '@robotwar/core/internal/replay';
import { looksLikeExercise } from '@robotwar/exercises/internal/format';
import type { Kind } from './work.ts';

// What a scenario has, even one with mistakes, and a world file has not.
const HEADER = /^\W*(m\W*(by|[x×*])\W*n|steps?|turns?|robots)\b/im;
const ROBOT_LINE =
  /^\W*\p{L}\S*[\s,;|]+\p{L}[^#\n]*?[ \t,;|(]+(random|\d+[ \t,;|]+(\d+|random))\W*((#|\/\/).*)?$/imu;
const OTHER_CODE = /\.(c|cc|cpp|cxx|h|hpp|java|py|cs|command)$/i;

/** What a file is meant to be, so that its mistakes are told in the right terms. */
export function kindOfFile(name: string, text: string): Kind {
  if (OTHER_CODE.test(name)) {
    throw new Error(
      `${name} is not opened: this page runs TypeScript and JavaScript. The robotwar command runs C++, Java and Python.`,
    );
  }
  if (/\.[mc]?[jt]s$/i.test(name)) return text.includes('@robotwar/wumpus') ? 'agent' : 'robot';
  if (looksLikeReplay(text) || looksLikeTrace(text)) return 'replay';
  if (looksLikeExercise(text)) return 'exercise';
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => line.length < 300 && !/^\s*(#|\/\/)/.test(line));
  const isRobot = (line: string): boolean =>
    ROBOT_LINE.test(line) && !/^\W*(the\W+)?(size|wumpus|gold|pits?)\b/i.test(line);
  return lines.some((line) => HEADER.test(line) || isRobot(line)) ? 'scenario' : 'cave';
}
