import { join } from 'node:path';
import { markClass } from '@robotwar/marking';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { classOf, HUNTER, IDLER, markRows, PLAIN, QUICK, said, SCRIPT } from './classes.ts';
import { heirOf, zipOf, type Files } from './downloads.ts';

test('what lies beside the best file does not change its score', async () => {
  const beside: Record<string, Files> = {
    stale: { 'Mine.ts': HUNTER, 'final.zip': zipOf({ 'Mine.ts': IDLER }) },
    draft: { 'old/draft.ts': HUNTER, 'Final.ts': IDLER },
    broken: { 'Mine.ts': HUNTER, 'Mine2.ts': 'export class {' },
    demo: { 'Mine.ts': HUNTER, 'demo/Robot.ts': heirOf('RoboCop'), 'demo/Zed.ts': IDLER },
    script: { 'Mine.ts': HUNTER, 'run.ts': `import './Mine.ts';\n${SCRIPT}` },
    dummy: { 'Mine.ts': `${HUNTER}${IDLER}` },
    heir: {
      'lib/base.ts': HUNTER,
      'A.ts': "import { Mine } from './lib/base.ts';\nexport class A extends Mine {}",
    },
    comment: {
      'Mine.ts': `// virtual input(\n${HUNTER}`,
      'B.ts': `// this class is my entry\n${IDLER}`,
    },
    strong: {
      'Mine.ts': HUNTER,
      'Cheat.ts': heirOf('RoboCop', 'static weapon = { shots: 9, range: 10 };'),
    },
  };
  const { alone, ...rows } = await markRows(
    classOf({ alone: { 'Mine.ts': HUNTER }, ...beside }),
    PLAIN,
  );
  expect(alone!.score).toBeGreaterThan(0.5);
  for (const [student, row] of Object.entries(rows))
    expect(row, student).toMatchObject({ status: 'marked', score: alone!.score });
  expect(rows.draft).toMatchObject({
    path: expect.stringMatching(/draft.ts$/),
    attention: said('choice of file matters'),
    candidates: [
      { path: expect.stringMatching(/draft.ts$/), status: 'marked' },
      { path: expect.stringMatching(/Final.ts$/), status: 'marked' },
    ],
  });
  expect(rows.broken!.attention).toEqual(said('Mine2.ts could not play'));
  expect(rows.heir!.path).toMatch(/A.ts$/);
});

test('the trial is played on other games than the mark', async () => {
  const twin = (name: string) => heirOf('Hunter', '', name);
  const files = { 'A.ts': twin('A'), 'B.ts': twin('B') };
  const rows = await markRows(
    classOf({ a: { 'A.ts': files['A.ts'] }, b: { 'B.ts': files['B.ts'] }, both: files }),
    { ...PLAIN, rounds: 20 },
  );
  const [counted] = rows.both!.candidates;
  expect(rows.both!.score).toBe(rows[counted!.name === 'B' ? 'b' : 'a']!.score);
  expect(counted!.score).not.toBe(rows.both!.score);
});

test('entry and given narrow the candidates', async () => {
  const given = folderWith({ 'demo/Demo.ts': HUNTER.replaceAll('\n', '\r\n') });
  const own = (name: string) => ({
    'Demo.ts': HUNTER,
    'src/MyBot.ts': heirOf('RoboCop', '', name),
  });
  const download = classOf({ ann: own('A'), bob: own('B'), cy: { 'Demo.ts': HUNTER } });
  const { students, notes } = await markClass(download, { ...QUICK, ...PLAIN });
  expect(notes).toEqual(said('--given'));
  expect(students[0]!.attention).toEqual(said('Demo.ts is the same in 3 hand-ins'));

  const mine = { path: expect.stringMatching(/MyBot.ts$/), candidates: [{ status: 'marked' }] };
  expect(await markRows(download, { ...PLAIN, given: [given] })).toMatchObject({
    ...{ ann: mine, bob: mine },
    cy: { status: 'no-code', attention: said('besides what was handed out (Demo.ts)') },
  });
  expect(await markRows(download, { ...PLAIN, entry: ['mybot.*'] })).toMatchObject({
    ...{ ann: mine, bob: mine },
    cy: { status: 'no-code', attention: said('No file matches mybot.*') },
  });
  await expect(markRows(download, { given: [join(given, 'missing')] })).rejects.toThrow('missing');
});

test('building on a built-in opponent is flagged, and can be forbidden', async () => {
  const namesake =
    "import { RoboCop } from '@robotwar/core';\nclass Seeker extends RoboCop {}\nexport class A extends Seeker {}";
  const download = classOf({
    heir: { 'A.ts': heirOf('Seeker') },
    namesake: { 'A.ts': namesake },
    caller: {
      'A.ts': `import { Hunter as H } from '@robotwar/core';\n${heirOf('RoboCop', 'onFire() { H.prototype.onFire.call(this); }')}`,
    },
    comment: { 'A.ts': heirOf('RoboCop', "// Hunter\nmotto = 'Seeker';") },
    two: { 'A.ts': heirOf('Seeker'), 'B.ts': heirOf('RoboCop') },
  });
  const options = { ...PLAIN, rounds: 1 };
  const rows = await markRows(download, options);
  expect(rows.heir!.attention).toEqual(said('builds on the built-in Seeker'));
  expect(rows.caller!.attention).toEqual(said('uses the built-in Hunter'));
  for (const row of [rows.namesake, rows.comment])
    expect(row!.attention).not.toEqual(said('built-in'));
  expect(await markRows(download, { ...options, forbid: ['seeker'] })).toMatchObject({
    heir: { status: 'not-admitted', mark: 0, attention: said('Seeker, which this task forbids') },
    namesake: { status: 'marked' },
    two: { status: 'marked', path: expect.stringMatching(/B.ts$/) },
  });
});

test('a 0 does not stand if part of the hand-in could not be judged', async () => {
  const tables = Object.fromEntries(Array.from({ length: 2001 }, (_, at) => [`${at}.txt`, '']));
  const rows = await markRows(
    classOf({
      program: {
        'Draft.ts': IDLER,
        'Mine.py': 'from robotwar import RoboCop\nclass Mine(RoboCop): pass',
      },
      damaged: { 'Draft.ts': 'export class {', 'work.zip': 'PK' },
      good: { 'Mine.ts': HUNTER, 'work.zip': 'PK' },
      weak: { 'Draft.ts': IDLER },
      crowded: {
        'a.zip': zipOf({ ...tables, 'A.ts': heirOf('RoboCop', 'onLook() { throw 1; }') }),
      },
    }),
    { ...PLAIN, zero: '50%' },
  );
  expect(rows).toMatchObject({
    program: { status: 'not-run', mark: null, attention: said('--allow-programs') },
    damaged: { status: 'not-run', mark: null, attention: said('work.zip') },
    good: { status: 'marked', attention: said('work.zip') },
    crowded: { status: 'not-run', attention: said('data files were left out') },
    weak: { status: 'marked', mark: 0, attention: said('needs more than 50') },
  });
});

test('a class at the ends of the scale is told of other baselines', async () => {
  const download = classOf({
    a: { 'A.ts': HUNTER },
    b: { 'B.ts': IDLER },
    c: { 'C.ts': `${IDLER}//` },
  });
  const { notes } = await markClass(download, { ...QUICK, ...PLAIN, zero: '50%', full: '51%' });
  expect(notes).toEqual(said('3 of 3 students have the mark 0 or 100'));
});
