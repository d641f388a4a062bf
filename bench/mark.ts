// Marking a class at the defaults. The baseline is a class of a tenth the size, and the
// robotwar.js of another build if ROBOTWAR_BASELINE names one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM, scratchFolder } from '../checks/support.ts';
import { robotStarter } from '../packages/sandbox/dist/starters.js';
import { measureNode } from './support.ts';

const LIMITS = { seconds: 180, megabytes: 600 };

/** The starter with habits of its own, so that no two play the same games. */
function robotOf(student: number): string {
  return robotStarter('Mine')
    .replace('offsetsWithin(10)', `offsetsWithin(${10 - (student % 3)})`)
    .replace(
      'this.look(0, 0);',
      `if (this.step === ${1 + (student % 7)}) for (let draw = 0; draw < ${student}; draw++) this.random.float();\n this.look(0, 0);`,
    );
}

for (const students of [20, 200]) {
  const folder = scratchFolder();
  for (let student = 1; student <= students; student++) {
    const own = join(folder, 'class', `Student ${student}_${student}_assignsubmission_file_`);
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, 'Mine.ts'), robotOf(student));
  }
  const words = [PROGRAM, 'mark', 'class', '--out', 'marks', '--seed', 1];
  const { seconds, megabytes } = measureNode(words, folder);
  const again = measureNode(words, folder).seconds;
  console.log(
    `${students} robots: ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB; again, ${again.toFixed(1)} s`,
  );
  const baseline = process.env.ROBOTWAR_BASELINE;
  if (baseline) {
    const other = measureNode([baseline, 'mark', 'class', '--out', 'other', '--seed', 1], folder);
    console.log(
      `the other build: ${other.seconds.toFixed(1)} s and ${other.megabytes.toFixed(0)} MB`,
    );
  }
  if (seconds > LIMITS.seconds || megabytes > LIMITS.megabytes)
    throw new Error('marking is past its limits');
}
