import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { tarOf, zipOf, type Files } from '../../test/downloads.ts';
import { folderWith } from '../../../../test/folders.ts';
import { latin1, rarOf, rawTar, sampleArchive } from '../../test/raw-archives.ts';
import { openSubmission } from './download.ts';
import { HAND_IN_LIMITS } from './limits.ts';
import { digestOfCopy, unpack } from './unpack.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, writeFileSync: vi.fn(real.writeFileSync) };
});

async function unpackFolder(folder: string) {
  const scratch = folderWith();
  const { handIns } = await openSubmission(folder, scratch);
  const copy = await unpack(handIns[0]!, scratch);
  const read = (name: string) => fs.readFileSync(join(copy.home, name), 'utf8');
  return { ...copy, names: copy.files.map(({ name }) => name), read };
}

const unpacked = (files: Files) => unpackFolder(folderWith(files));

test('code and its table are copied from beside 10,000 worlds', async () => {
  const worlds = Array.from({ length: 10_000 }, (_, at) => [`Worlds/world_${at}.txt`, '4 4']);
  const files = { ...Object.fromEntries(worlds), 'src/MyAI.py': '', 'src/table.txt': '' };
  expect(await unpacked({ 'a.zip': zipOf(files) })).toMatchObject({
    names: ['a.zip/src/MyAI.py', 'a.zip/src/table.txt'],
    obstacles: [],
    leftOut: 10_000,
    notes: [expect.stringContaining('9,999 more are left out')],
  });
});

test.each(['env', 'my tools'])('a virtual environment named %s is left out', async (name) => {
  const copy = await unpacked({
    'MyAI.py': '',
    [`${name}/pyvenv.cfg`]: 'home = /usr/bin',
    [`${name}/bin/activate_this.py`]: '',
    [`${name}/lib/python3.9/os.py`]: '',
    'caves/env/world.py': '',
  });
  expect(copy).toMatchObject({ names: ['MyAI.py', 'caves/env/world.py'], obstacles: [] });
});

test.skipIf(process.platform !== 'linux')(
  'a link and a Latin-1 name are no obstacles',
  async () => {
    const root = folderWith({ 'ann/Mine.ts': '', 'other/Secret.ts': '' });
    fs.symlinkSync('../other', join(root, 'ann/shared'));
    fs.writeFileSync(latin1(`${root}/ann/Résumé.pdf`), '');
    expect(await unpackFolder(join(root, 'ann'))).toMatchObject({
      names: ['Mine.ts'],
      unneeded: ['Résumé.pdf'],
      notes: ['shared is a link, and links are not followed'],
      obstacles: [],
    });
  },
);

test.each(['work.7z', 'deflate64.zip', 'lzma.zip', 'bzip2.zip'])('opens %s', async (name) => {
  const copy = await unpacked({ [name]: sampleArchive(name) });
  const steps = Array.from({ length: 40 }, (_, at) => `export const step${at} = ${at};\n`);
  expect(copy).toMatchObject({
    names: [`${name}/work/Mine.ts`, `${name}/work/${name.endsWith('7z') ? '__' : '笔记'}.txt`],
    unneeded: [expect.stringMatching(/\.pdf$/)],
    obstacles: [],
  });
  expect(copy.read(`${name}/work/Mine.ts`)).toBe(steps.join(''));
});

test.each(['a.rar', 'renamed.zip'])('opens a rar as %s', async (name) => {
  const copy = await unpacked({ [name]: rarOf({ '作业/Mine.ts': 'mine', '报告.docx': 'x' }) });
  expect(copy).toMatchObject({ names: [`${name}/作业/Mine.ts`], obstacles: [] });
  expect(copy.read(`${name}/作业/Mine.ts`)).toBe('mine');
});

const cutShort = (bytes: Uint8Array) => bytes.subarray(0, -40);
const nested = (depth: number): Uint8Array =>
  zipOf(depth === 0 ? { 'Mine.ts': '' } : { 'a.zip': nested(depth - 1) });

test.each([
  ['a.zip', cutShort(zipOf({ 'Mine.ts': 'mine' })), 'is damaged'],
  ['a.zip', '', 'is damaged'],
  ['a.7z', cutShort(sampleArchive('work.7z')), 'is damaged'],
  ['a.rar', cutShort(rarOf({ 'Mine.ts': 'mine'.repeat(20) })), 'is damaged'],
  ['a.tgz', cutShort(await tarOf({ 'Mine.ts': 'mine' })), 'is damaged'],
  ['a.tgz', cutShort(await tarOf({ 'Mine.ts': randomBytes(99_000) })), 'is damaged'],
  ['a.tar', rawTar([[latin1('Mine.ts'), 'mine'.repeat(999)]]).subarray(0, 999), 'is damaged'],
  ['a.7z', sampleArchive('password.7z'), 'needs a password'],
  ['a.zip', nested(HAND_IN_LIMITS.nesting), 'archives deep'],
  ['a.zip', zipOf({ '../Mine.ts': '' }), 'climbs out'],
])('%s that cannot be unpacked is an obstacle: %#', async (name, content, cause) => {
  expect(await unpacked({ [name]: content, 'Other.ts': '' })).toMatchObject({
    names: ['Other.ts'],
    obstacles: [expect.stringContaining(cause)],
  });
});

test('a file past the limit on size is an obstacle, and a film is not', async () => {
  const root = folderWith({ 'Mine.ts': '', 'table.bin': '', 'demo.mp4': '' });
  for (const name of ['table.bin', 'demo.mp4'])
    fs.truncateSync(join(root, name), HAND_IN_LIMITS.bytes + 1);
  expect(await unpackFolder(root)).toMatchObject({
    names: ['Mine.ts'],
    obstacles: ['table.bin is left out, as the limit is 50 MB'],
  });
});

test.each([{ 'a.ts': '', 'b.ts': '' }, { 'a.zip': zipOf({ 'a.ts': '' }) }])(
  'a full disk is an obstacle, and leaves no part to be marked: %#',
  async (files) => {
    const root = folderWith(files);
    vi.mocked(fs.writeFileSync).mockImplementationOnce(() => {
      throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
    });
    expect(await unpackFolder(root)).toMatchObject({
      names: [],
      obstacles: ['the hand-in cannot be unpacked: the disk is full'],
    });
  },
);

test('the digest follows the contents, and not their order in an archive', async () => {
  const files = Object.entries({
    'a.ts': '1',
    'b/a.ts': '2',
    'c.pdf': '',
    'é.ts': '3',
    'e\u0301.ts': '4',
  });
  const digestOf = async (entries: [string, string][]) =>
    digestOfCopy(await unpacked({ 'a.zip': zipOf(Object.fromEntries(entries)) }));
  const digest = await digestOf(files);
  const orders = fc.shuffledSubarray(files, { minLength: files.length });
  await fc.assert(
    fc.asyncProperty(orders, async (order) => (await digestOf(order)) === digest),
    { numRuns: 10 },
  );
  expect(await digestOf([...files, ['a.ts', '5']])).not.toBe(digest);
});
