import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HUNTER, IDLER, OWN_IDEA } from '../../../packages/marking/test/classes.ts';
import { heirOf } from '../../../packages/marking/test/downloads.ts';
import { recordsIn, SYSTEMS } from '../../../packages/marking/test/grade-sheets.ts';
import { folderWith } from '../../../test/folders.ts';

const MARK = 'mark class --rounds 4 --seed 1 --jobs 1 --against RoboCop --zero 0 --full 100%';
const SHARED = heirOf('Hunter', OWN_IDEA);

export const course = () =>
  folderWith({
    'class/Ann Lee_340934_assignsubmission_file_/Mine.ts': HUNTER,
    'class/Ann Lee_340934_assignsubmission_file_/old/Mine.ts': IDLER,
    'class/Zoë Müller_340935_assignsubmission_file_/Mine.ts': SHARED,
    'class/Bo Wu_340936_assignsubmission_file_/Mine.ts': SHARED,
    'grades.csv': SYSTEMS.Moodle.exported(SYSTEMS.Moodle.rows),
    'groups.csv': 'student,group\nBo Wu,A\nZoë Müller,A',
    'task.txt': 'out of: 10\ncolumn: Grade',
    'marks/overrides.csv': 'student,mark,entry\nAnn Lee,,old/Mine.ts\nBo Wu,30,',
  });
export const words = (more: string) => `${MARK} --sheet grades.csv ${more}`.split(' ');
export const gradesIn = (cwd: string) =>
  recordsIn(readFileSync(join(cwd, 'marks/upload.csv'))).map(({ Grade }) => Number(Grade));
