import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdContest } from '@robotwar/marking/internal/contest';
import { expect, test } from 'vitest';
import { heirOf, laidOut, LAYOUTS, zipOf } from '../../../packages/marking/test/downloads.ts';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { siteIn } from './contest-setup.ts';

const ARENA = { 'arena.txt': 'M by N: 7 6\nsteps: 40' };
const QUICK = ['--seed', '1', '--rounds', '1', '--arena', 'arena.txt'];
const names = (rows: { student: string }[]) => rows.map(({ student }) => student);

test('a download gives standings on any number of threads, and a site without secrets', async () => {
  const clumsy = "onLook() { this.say('<img src=x>'); throw new Error('my secret'); }";
  const students = {
    Annabel: { 'Sharp.ts': heirOf('Hunter') },
    Bertram: { 'Clumsy.ts': heirOf('RoboCop', clumsy) },
    Cyprian: { 'Broken.ts': 'export class {' },
    Dorothy: { 'Big.ts': heirOf('RoboCop', 'static weapon = { shots: 9, range: 10 };') },
    Eustace: { 'Slow.ts': heirOf('RoboCop', 'onLook() { for (let i = 0; i < 1e6; i++); }') },
  };
  const cwd = folderWith({ ...ARENA, 'class.zip': zipOf(laidOut(LAYOUTS.Moodle!, students)) });
  const words = ['contest', 'class.zip', ...QUICK, '--budget', '5'];
  const result = await runJson([...words, '--out', 'one', '--jobs', '1'], { cwd });
  expect(result).toMatchObject({
    played: result.games,
    standings: [
      { student: 'Annabel', id: 1, rank: 1, name: expect.stringMatching(/^Mine \d$/) },
      { student: 'Bertram', id: 2, rank: 2 },
    ],
    landmarks: [{ name: 'Hunter' }, { name: 'RoboCop' }],
    leftOut: [
      { student: 'Cyprian' },
      { student: 'Dorothy', reason: expect.stringContaining('9 against 3') },
      { student: 'Eustace', reason: expect.stringContaining('too slow') },
    ],
  });
  expect(result.notes).toContainEqual(expect.stringMatching(/^Bertram: \d+ faults/));
  const site = siteIn(join(cwd, 'one'));
  expect(site).toContain('img src=x');
  expect(site).not.toMatch(/Annabel|Bertram|my secret|Clumsy|\.ts\b|<img|robotwar-mark/);

  expect(await runJson([...words, '--out', 'two', '--jobs', '2'], { cwd })).toEqual(result);
  await runJson([...words, '--out', 'two', '--names'], { cwd });
  expect(siteIn(join(cwd, 'two'))).toContain('Annabel');
});

test('a league keeps the games of unchanged entrants, and shows who rose', async () => {
  const idler = heirOf('RoboCop', 'onFire() {}', 'Idler');
  const cwd = folderWith({
    ...ARENA,
    'class/ann.ts': heirOf('RoboCop'),
    'class/bob.ts': idler,
    'class/cy.ts': idler,
  });
  const week = () => runJson(['contest', 'class', '--out', 'league', ...QUICK], { cwd });
  const first = await week();
  expect(await week()).toEqual({ ...first, played: 0 });
  // Other options for the same download correct the week.
  await runJson(['contest', 'class', '--out', 'league', ...QUICK, '--lives', '1'], { cwd });
  await week();

  writeFileSync(join(cwd, 'class/bob.ts'), heirOf('Hunter', '', 'Idler'));
  rmSync(join(cwd, 'class/cy.ts'));
  const second = await week();
  expect(names(second.standings)).toEqual(['bob', 'ann']);
  expect(second.standings[1].previousRank).toBe(1);
  expect(second.played).toBeLessThan(second.games);
  expect(readFileSync(join(cwd, 'league/public/index.html'), 'utf8')).toMatch(/week 2[^]*▲[^]*▼1/);
  expect(
    readdirSync(join(cwd, 'league/public')).filter((name) => /^entrant/.test(name)),
  ).toHaveLength(2);

  writeFileSync(join(cwd, 'league/.robotwar/league.json'), '{');
  expect(await runCommand(['contest', 'class', '--out', 'league'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('this league is damaged'),
  });
});

test('an interrupted contest loses no match, and ends as one that ran through', async () => {
  const folder = folderWith({
    ...ARENA,
    'class/ann.ts': heirOf('RoboCop'),
    'class/bob.ts': heirOf('Hunter'),
  });
  function hold(out: string, stopAt = Infinity) {
    const stop = new AbortController();
    return holdContest(join(folder, 'class'), {
      ...{ game: 'robots', seed: 1, rounds: 1, jobs: 1, arena: join(folder, 'arena.txt') },
      ...{ out: join(folder, out), signal: stop.signal },
      onProgress: (unit, done) => unit === 'matches' && done >= stopAt && stop.abort(),
    });
  }
  const whole = await hold('whole');
  await expect(hold('parts', 10)).rejects.toThrow();
  expect(await hold('parts')).toEqual({ ...whole, played: whole.games - 20 });
});
