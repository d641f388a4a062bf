import * as fs from 'node:fs';
import { join } from 'node:path';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../../test/folders.ts';
import type { Files } from '../../test/downloads.ts';
import { SYSTEMS } from '../../test/grade-sheets.ts';
import { markedAs } from '../../test/made-up-marks.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});

const CLASS = { 'ann.ts': '10', 'bo.ts': '20' };
const markInto = (out: string, download: Files = CLASS) => markedAs(download, {}, {}, out);
const namesIn = (...path: string[]) => fs.readdirSync(join(...path)).sort();

test("the teacher's copies and large files stay, and are not handed back", async () => {
  const { out } = await markedAs(CLASS);
  for (const student of ['ann', 'bo']) {
    const at = (name: string) => join(out, 'students', student, name);
    fs.copyFileSync(at('index.html'), at('first.html'));
    fs.writeFileSync(at('demo.mp4'), '');
    fs.truncateSync(at('demo.mp4'), 700_000_000);
  }
  const { feedback } = await markInto(out, { 'ann.ts': 'broken', 'cy.ts': 'broken' });
  expect(namesIn(out, 'students/ann')).toEqual(['demo.mp4', 'first.html', 'index.html']);
  expect(namesIn(out, 'students/bo')).toEqual(['demo.mp4', 'first.html']);
  expect(feedback()).toEqual(['ann/index.html', 'cy/index.html']);
});

test("a folder in a file's place is an error that names it", async () => {
  const out = folderWith({ 'marks.csv/mine.txt': '' });
  await expect(markInto(out)).rejects.toThrow(/cannot write .*marks.csv: a folder/);
  await expect(markInto(folderWith({ students: '' }))).rejects.toThrow('is not a folder');
});

test('a full disk is an error that names the file, and the old file stays whole', async () => {
  const { out, read } = await markedAs(CLASS);
  const before = read('students/ann/index.html');
  const write = vi.mocked(fs.writeFileSync);
  const real = write.getMockImplementation()!;
  onTestFinished(() => void write.mockImplementation(real));
  write.mockImplementation((file, content, options) => {
    if (!String(content).includes('<h1>')) return real(file, content, options);
    throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
  });
  await expect(markInto(out, { ...CLASS, 'ann.ts': '11' })).rejects.toThrow(
    /index.html: the disk is full/,
  );
  expect(read('students/ann/index.html')).toEqual(before);
});

test('a folder of the first release, which kept no paths, is brought up to date', async () => {
  const ours = {
    'index.html':
      '<a href="students/ann/index.html">ann</a> <a href="students/o&#39;%20neil/index.html">',
    'marks.csv': 'student\r\nann\r\n',
    'students/ann/index.html': 'Ann',
    'students/ann/game-3.jsonl': '{}',
    "students/o' neil/index.html": 'Neil',
  };
  const written = Object.values(ours)
    .map((text) => `${fingerprintOf(text)}\n`)
    .join('');
  const out = folderWith({
    ...ours,
    '.robotwar/written': written,
    'students/ann/copy.html': 'Ann',
  });
  const { folderNotes } = await markInto(out);
  expect(namesIn(out, 'students')).toEqual(['ann', 'bo']);
  expect(namesIn(out, 'students/ann')).toEqual(['copy.html', 'index.html', 'world-1.txt']);
  expect(folderNotes).toEqual([expect.stringContaining("o' neil is removed")]);
});

test('a sheet with the marks of an earlier run is not left to be uploaded', async () => {
  const { file, exported, rows } = SYSTEMS.Blackboard;
  const download = { 'cs_alee.ts': '10', 'cs_bwu.ts': '20' };
  const { out } = await markedAs(download, { [file]: exported(rows) }, { sheet: file });
  const { folderNotes } = await markInto(out, download);
  expect(folderNotes).toContainEqual(expect.stringContaining('upload.xls is removed'));
  expect(namesIn(out).filter((name) => /upload|edited/.test(name))).toEqual([]);
});
