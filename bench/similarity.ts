// Marking 2,000 students with about 10 KB of code each, in games so short that comparing their code
// shows. The baseline is a class of the same size in which nobody has code to compare.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, scratchFolder } from '../checks/support.ts';
import { Random } from '../packages/core/dist/index.js';
import { measureNode } from './support.ts';

const STUDENTS = 2000;
const LIMITS = { seconds: 60, megabytes: 1000 };

function methodsOf(seed: number, count: number): string {
  const random = new Random(seed);
  const term = (): string =>
    random.pick(['a', 'b[a]', `${random.below(99)}`, 'this.x', 'b.length']);
  const sum = (): string => [term(), random.pick(['+', '*', '-', '%']), term()].join(' ');
  const method = (at: number): string =>
    `m${seed}_${at}(a, b) { if (${sum()} > ${sum()}) return ${sum()}; return Math.max(${sum()}, ${sum()}); }`;
  return Array.from({ length: count }, (_, at) => method(at)).join('\n');
}

const CLASSES: Record<string, (student: number) => string> = {
  'no code of their own': (student) => `// ${student}`,
  'all different': (student) => methodsOf(student, 80),
  'all alike': (student) => methodsOf(0, 75) + methodsOf(student, 5),
};

for (const [name, bodyOf] of Object.entries(CLASSES)) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'class'));
  for (let student = 1; student <= STUDENTS; student++) {
    const text = `import { RoboCop } from '@robotwar/core';\nexport class Mine extends RoboCop {\n${bodyOf(student)}\n}`;
    writeFileSync(join(folder, 'class', `student${student}.ts`), text);
  }
  writeFileSync(join(folder, 'arena.txt'), 'M by N: 8 8\nsteps: 1');
  const games = ['--rounds', 1, '--against', 'RoboCop', '--arena', 'arena.txt', '--seed', 1];
  const words = [PROGRAM, 'mark', 'class', '--out', 'marks', '--zero', 0, '--full', 1, ...games];
  const { seconds, megabytes } = measureNode(words, folder);
  console.log(`${name}: ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB`);
  if (seconds > LIMITS.seconds || megabytes > LIMITS.megabytes)
    throw new Error('comparing is past its limits');
}
