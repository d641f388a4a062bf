import { expect, test } from 'vitest';
import type { Files } from '../../test/downloads.ts';
import {
  MOODLE_HEADER,
  moodleReads,
  moodleRow,
  moodleText,
  PEOPLE,
  recordsIn,
  SYSTEMS,
} from '../../test/grade-sheets.ts';
import { markedAs } from '../../test/made-up-marks.ts';

const inGroups = (download: Files, list: string) =>
  markedAs(download, { 'g.csv': list }, { groups: 'g.csv' });

function withMoodleGroups(download: Files, groups: string[], title = 'Group') {
  const rows = PEOPLE.map((person, at) => moodleRow(person).toSpliced(4, 0, groups[at]!));
  const sheet = moodleText([MOODLE_HEADER.toSpliced(4, 0, title), ...rows]);
  return markedAs(download, { 's.csv': sheet }, { sheet: 's.csv' });
}

test.each(['Group', 'Ryhmä'])(
  "the number in a Moodle group's folder is no student's (%s)",
  async (title) => {
    const download = { 'Team A_340936_assignsubmission_file/Mine.ts': '80' };
    const { marks, read, feedback } = await withMoodleGroups(
      download,
      ['Team_A', 'Team_A', 'B'],
      title,
    );
    expect(recordsIn(read('upload.csv')).map(({ Grade }) => Grade)).toEqual(['40', '40', '']);
    expect(marks.students).toMatchObject([
      { student: 'Ann Lee', group: 'Team_A', mark: 80, attention: [] },
      { student: 'Bo Wu', group: 'B', status: 'no-hand-in' },
      { student: 'Zoë Müller', group: 'Team_A', mark: 80, attention: [] },
    ]);
    expect(feedback().map(moodleReads)).toEqual(
      expect.arrayContaining(['340934 index.html', '340935 index.html']),
    );
  },
);

test('an older Moodle gives each member a copy, and those in no group stay apart', async () => {
  const download = {
    'A-Ann Lee_340934_assignsubmission_file_/Mine.ts': '80',
    'A-Zoë Müller_340935_assignsubmission_file_/Mine.ts': '80',
  };
  const { marks } = await withMoodleGroups(download, ['A', 'A', 'Default group']);
  expect(marks.students).toMatchObject([
    { id: 340934, group: 'A', reason: null, attention: [] },
    { id: 340935, group: 'A', reason: null, attention: [] },
    { id: 340936, group: null, status: 'no-hand-in' },
  ]);
});

test("Canvas' own list of groups gives teammates the mark of the one who uploaded", async () => {
  const { Canvas } = SYSTEMS;
  const own = {
    's.csv': Canvas.exported(Canvas.rows),
    'g.csv':
      'name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"Lee, Ann",340934,,,,Group 1,9,\n"Wu, Bo",340936,,,,Group 1,9,\n"Müller, Zoë",340935,,,,,,\n',
  };
  const options = { sheet: 's.csv', groups: 'g.csv', column: 'Robots' };
  const { rows } = await markedAs({ 'group_1_340936_9000001_Mine.ts': '60' }, own, options);
  expect(rows).toMatchObject({
    'Lee, Ann': { grade: 30, group: 'Group 1' },
    'Müller, Zoë': { grade: null, group: null },
    'Wu, Bo': { grade: 30, group: 'Group 1' },
  });
});

test('of different hand-ins the best counts for all, and all are flagged', async () => {
  const download = {
    'ann.ts': '40',
    'bo.ts': '70',
    'di.ts': 'broken',
    'ed.ts': 'not run',
    'Team C.ts': '5',
  };
  const list = 'Student;Group\nann;A\nBo;a\ncy;A\ndi;B\ned;B\nfay;Team C\n';
  const { rows, marks, read } = await inGroups(download, list);
  const flagged = {
    mark: 70,
    group: 'A',
    attention: [expect.stringContaining('ann (40) and bo (70)')],
  };
  expect(rows).toMatchObject({
    ann: flagged,
    bo: flagged,
    cy: flagged,
    di: { mark: null },
    fay: { mark: 5 },
  });
  expect(Object.keys(rows)).not.toContain('Team C');
  expect(marks.notes).toContain('Named in g.csv, but not in the download: cy and fay.');
  expect(String(read('students/cy/index.html'))).toContain(
    'The hand-in of bo counts for the group.',
  );
});

test.each([
  ['student,group\nann,A\nann,B', 'g.csv:3: error: line 2 puts ann into A'],
  ['ann,A\nbo,A', 'g.csv:1: error: the header is missing'],
  ['student,group\n,A', 'g.csv:2: error: this row names no student'],
])('refuses %j', async (list, message) => {
  await expect(inGroups({ 'ann.ts': '1', 'bo.ts': '1' }, list)).rejects.toThrow(message);
});
