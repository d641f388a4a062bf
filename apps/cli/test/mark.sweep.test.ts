import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { HUNTER, OWN_IDEA, said } from '../../../packages/marking/test/classes.ts';
import {
  heirOf,
  laidOut,
  LAYOUTS,
  tarOf,
  zipOf,
  type Files,
} from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { PROGRAM } from './program.ts';
import { QUICK, mark, read } from './mark-setup.ts';

const MIXED: Record<string, Files> = {
  ann: {
    'Mine.ts': `import './helper.ts';\n${HUNTER}`,
    'helper.ts': 'export const a = 1;',
    'notes.pdf': '%PDF',
  },
  bo_b: {
    'work.zip': zipOf({ '__MACOSX/._Mine.ts': '\0', 'w/inner.zip': zipOf({ 'Copy.ts': HUNTER }) }),
  },
  cy: { 'report.pdf': '%PDF' },
  di: { 'Mine.ts': HUNTER.replace('{\n', '{ (\n') },
  ed: { 'Mine.ts': heirOf('RoboCop', 'static weapon = { shots: 9, range: 10 };') },
  fay: { 'Mine.py': 'from robotwar import RoboCop\nopen("ran", "w")' },
  gus: {
    'Mine.ts': `${heirOf('RoboCop', OWN_IDEA, 'Base')}export class Best extends Base {}\nexport class Spare extends RoboCop {}`,
  },
  zoë: { 'a.ts': heirOf('RoboCop') },
};

test('a mixed class has one row for each student, in every layout', async () => {
  // One marks folder serves all, so that equal hand-ins are played once.
  const cwd = folderWith();
  for (const [layout, naming] of Object.entries(LAYOUTS)) {
    writeFileSync(join(cwd, 'class.zip'), zipOf(laidOut(naming, MIXED)));
    const rows = await mark(cwd, 'class.zip');
    expect(Object.keys(rows)).toEqual(Object.keys(MIXED));
    expect(rows, layout).toMatchObject({
      ann: {
        status: 'marked',
        mark: 100,
        reason: null,
        id: /Moodle|Canvas/.test(layout) ? 1 : null,
      },
      bo_b: {
        status: 'marked',
        score: rows.ann.score,
        rank: 1,
        path: expect.stringMatching(/^class.zip.*work.zip.w.inner.zip.Copy.ts$/),
      },
      cy: { status: 'no-code', mark: 0, score: null, reason: 'there is no robot in report.pdf' },
      di: {
        status: 'does-not-load',
        mark: 0,
        reason: expect.stringMatching(/^Mine.ts:\d: syntax ?error/i),
      },
      ed: { status: 'not-admitted', mark: 0, reason: expect.stringContaining('9 against 3') },
      fay: { status: 'not-run', mark: null, reason: expect.stringContaining('--allow-programs') },
      gus: { status: 'marked', reason: 'the class Best plays, and not Base and Spare' },
      zoë: { status: 'marked', mark: 0 },
    });
    const [header, ...lines] = read(cwd, 'marks/marks.csv').trimEnd().split('\r\n');
    expect(header).toBe('\ufeffstudent,id,path,status,reason,score,low,high,faults,mark,similarTo');
    expect(lines).toHaveLength(8);
    expect(readdirSync(join(cwd, 'marks/students'))).toHaveLength(8);
  }
});

test.skipIf(process.platform === 'win32')(
  "what is hostile costs its owner's row alone",
  async () => {
    const link = { os: 3, attrs: 0o120777 << 16 };
    const cwd = folderWith({
      'secret.ts': 'the secret (',
      'class/climbs.zip': zipOf({ 'Mine.ts': HUNTER, '../../../escaped.ts': '' }),
      'class/bomb.zip': zipOf({ 'Mine.ts': HUNTER, 'zeros.txt': new Uint8Array(50_000_001) }),
      'class/deep.zip': [1, 2, 3, 4].reduce(
        (inner) => zipOf({ 'a.zip': inner }),
        zipOf({ 'Mine.ts': HUNTER }),
      ),
      'class/ziplink.zip': zipOf({}, { 'Mine.ts': [Buffer.from('../secret.ts'), link] }),
      'class/tarlink.tgz': await tarOf({}, [
        { name: 'Mine.ts', type: 'symlink', linkname: '../secret.ts' },
      ]),
      'class/damaged.zip': 'PK',
      'class/link/notes.txt': '',
      'class/pipe/Mine.ts': HUNTER,
      'class/nosy/Mine.ts': `import '../fine/Mine.ts';\n${HUNTER}`,
      'class/fine.tar.gz': await tarOf(
        { './src/Mine.ts': `import '../lib.ts';\n${HUNTER}`, 'lib.ts': '' },
        [{ name: 'node_modules/.bin/x', type: 'symlink', linkname: '..' }],
      ),
    });
    symlinkSync('../../secret.ts', join(cwd, 'class/link/Mine.ts'));
    execFileSync('mkfifo', [join(cwd, 'class/pipe/x.ts')]);
    const rows = await mark(cwd, 'class');
    const flagged = (words: string) => ({ mark: 100, attention: said(words) });
    const refused = (reason: string) => ({ mark: null, reason: expect.stringContaining(reason) });
    expect(rows).toMatchObject({
      climbs: flagged('climbs out'),
      bomb: flagged('limit is 50 MB'),
      deep: refused('4 archives deep'),
      ziplink: refused('is a link'),
      tarlink: refused('is a link'),
      link: refused('is a link'),
      pipe: { mark: 100 },
      damaged: refused('is damaged'),
      nosy: { mark: 0, reason: expect.stringContaining('only from its own folder') },
      fine: { mark: 100 },
    });
    expect(JSON.stringify(rows)).not.toContain('the secret');
  },
);

test("feedback is the student's own, stays text, and its commands play", async () => {
  const faulty = heirOf(
    'RoboCop',
    `${OWN_IDEA}\nonLook() { throw new Error('<script>' + this.step); }`,
  );
  const cwd = folderWith({
    'class/=ann<i>/Mine.ts': faulty,
    'class/classmate/Other.ts': `// Mine!\n${faulty.replaceAll('far', 'spots').replace('Mine', 'Other')}`,
    'class/slow/Mine.ts': heirOf(
      'Hunter',
      'onLook() { for (let i = 0; i < 1e5; i++); super.onLook(); }',
    ),
    'arena.txt': 'M by N: 12 9\nsteps: 200',
  });
  const rows = await mark(cwd, 'class', '--arena', 'arena.txt', '--budget', '1');
  expect(rows).toMatchObject({
    '=ann<i>': { similarTo: ['classmate'], mark: rows.classmate.mark },
    slow: {
      status: 'marked',
      similarTo: [],
      reason: expect.stringMatching(/budget of 1 s after \d+ of 16 games/),
    },
  });
  expect(read(cwd, 'marks/marks.csv')).toContain("\r\n'=ann<i>,");
  expect(read(cwd, 'marks/index.html')).not.toMatch(/<i>|<script>\d/);

  const own = join(cwd, 'marks/students/_ann_i_');
  expect(
    readdirSync(own)
      .map((name) => read(own, name).replace(/<script>.*<\/script>/s, ''))
      .join(),
  ).not.toMatch(/classmate|Other/);
  const page = read(own, 'index.html');
  expect(page).not.toContain('<script>1');
  expect(page.match(/<div data-player="battle">/g)).toHaveLength(3);
  expect(page).toMatch(new RegExp(`>${rows.classmate.faults}</td><td><code>Mine.ts:7<`));
  writeFileSync(join(own, 'Mine.ts'), faulty);
  const duel = /<pre>robotwar (duel .*?)<\/pre>/.exec(page)![1]!.split(' ');
  expect((await runCommand(duel, { cwd: own })).stdout).toContain('<script>1 (Mine.ts:7)');
  const { steps } = await runJson(['run', 'game-1.jsonl'], { cwd: own });
  expect(page).toContain(`after ${steps} step`);
});

test('marking again plays only what changed, and keeps what the teacher wrote', async () => {
  const cwd = folderWith({
    'class/ann.ts': HUNTER,
    'class/bob.ts': heirOf('RoboCop'),
    'class/cy.ts': HUNTER + '//',
  });
  const words = [
    'mark',
    'class',
    '--out',
    'marks',
    '--rounds',
    '4',
    '--zero',
    '0',
    '--full',
    '100%',
    '--json',
  ];
  const first = JSON.parse((await runCommand(words, { cwd })).stdout);
  appendFileSync(join(cwd, 'marks/marks.csv'), 'my note');
  writeFileSync(join(cwd, 'class/bob.ts'), HUNTER);
  writeFileSync(join(cwd, 'class/late.ts'), heirOf('GenericRobot'));
  rmSync(join(cwd, 'class/cy.ts'));
  const { stdout, stderr } = await runCommand(words, { cwd });
  const { seed, students, notes } = JSON.parse(stdout);
  expect(stderr).toContain(`1 hand-in was played before with seed ${first.seed}`);
  expect([seed, students[0].mark, students[1].mark]).toEqual([
    first.seed,
    first.students[0].mark,
    first.students[0].mark,
  ]);
  expect(notes).toContainEqual(expect.stringContaining('the first edition and the 2025 edition'));
  expect(read(cwd, 'marks/marks-edited.csv')).toMatch(/my note$/);
  expect(readdirSync(join(cwd, 'marks/students'))).toEqual(['ann', 'bob', 'late']);
});

test('shards merge to what one run writes, and an exercise to what its options do', async () => {
  const cwd = folderWith({
    ...laidOut(LAYOUTS.plain!, MIXED),
    'task/week.txt': 'against: Rival.ts\nzero: 10%\nfull: Hunter\nrounds: 99',
    'task/Rival.ts': heirOf('RoboCop', '', 'Rival'),
  });
  const options = [
    '--against',
    'task/Rival.ts',
    '--zero',
    '0.1',
    '--full',
    'hunter',
    '--jobs',
    '2',
  ];
  await mark(cwd, 'submissions', ...options);
  for (const shard of [1, 2]) {
    const words = [
      'mark',
      'submissions',
      ...QUICK,
      '--exercise',
      'task/week.txt',
      '--shard',
      `${shard}/2`,
    ];
    await runJson([...words, '--out', `part${shard}.json`], { cwd });
  }
  await runJson(['merge', 'part*.json', '--out', 'merged'], { cwd });
  for (const file of [
    'marks.csv',
    'index.html',
    'students/gus/index.html',
    'students/gus/game-1.jsonl',
  ]) {
    expect(read(cwd, 'merged', file)).toBe(read(cwd, 'marks', file));
  }
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
  '%s loses no finished student, and leaves no private copy',
  async (signal) => {
    const slow = heirOf('RoboCop', 'onLook() { for (let i = 0; i < 1e5; i++); }');
    const cwd = folderWith({ 'class/ann.ts': HUNTER, 'class/slow.ts': slow });
    const words = ['mark', 'class', '--out', 'marks', ...QUICK, '--budget', '100'];
    const TMPDIR = folderWith();
    const child = spawn(process.execPath, [PROGRAM, ...words], {
      cwd,
      env: { ...process.env, TMPDIR },
    });
    await vi.waitUntil(() => existsSync(join(cwd, 'marks/students/ann/index.html')), 60_000);
    expect(readdirSync(TMPDIR)).not.toEqual([]);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(readdirSync(TMPDIR)).toEqual([]);
    expect(existsSync(join(cwd, 'marks/marks.csv'))).toBe(false);
    writeFileSync(join(cwd, 'class/slow.ts'), '');
    expect((await runCommand(words, { cwd })).stderr).toContain('1 hand-in was played before');
  },
);
