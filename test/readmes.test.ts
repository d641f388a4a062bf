import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { folderWith } from './folders.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const READMES = readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}/README.md`);
const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');

it.each(READMES)('the example of %s runs', (page) => {
  const examples = [...read(page).matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => code!);
  expect(examples).toHaveLength(1);
  const cwd = folderWith({ 'example.mjs': examples[0]! });
  // The command depends on every package.
  symlinkSync(join(ROOT, 'apps/cli/node_modules'), join(cwd, 'node_modules'), 'junction');
  const options = { cwd, encoding: 'utf8', timeout: 200_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['example.mjs'], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).not.toBe('');
});

const PAGES = [
  'README.md',
  ...READMES,
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('every link of the manual leads to a file, and to its heading', () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  const broken = links.filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it('every path that the manual names exists', () => {
  const paths = PAGES.flatMap((page) =>
    [...read(page).matchAll(/`((?:apps|packages|examples)\/[\w./-]+)`/g)].map(([, path]) => path!),
  );
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
