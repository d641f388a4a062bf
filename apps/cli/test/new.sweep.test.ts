import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needCpp, needPython } from '../../../test/needs.ts';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { ROOT } from './program.ts';

function typeErrors(cwd: string) {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  return spawnSync(process.execPath, [tsc, '--noEmit'], { cwd, encoding: 'utf8' }).stdout;
}

test.for([
  ['robot Mine', /Mine is better than RoboCop/],
  ['robot Mine --python', /Mine is better than RoboCop/],
  ['robot Mine --generic', /Mine.*GenericRobot/],
  ['robot Mine --generic --python', /Mine.*GenericRobot/],
  ['robot Mine --cpp', /Mine is better than RoboCop/],
  ['robot Mine --generic --cpp', /Mine.*GenericRobot/],
  ['agent Mine', /Mine/],
  ['agent Mine --python', /Mine/],
] as const)(
  'new %s prints a command that works in an empty folder',
  async ([words, result], context) => {
    if (words.endsWith('--python')) needPython(context);
    if (words.endsWith('--cpp')) needCpp(context);
    const cwd = folderWith();
    const { stdout } = await runCommand(['new', ...words.split(' ')], { cwd });
    const next = /^Try it: robotwar (.*)$/m.exec(stdout)![1]!.split(' ');
    const few = words.startsWith('robot') ? '--rounds' : '--worlds';
    const tried = await runCommand([...next, few, '25', '--seed', '1', '--jobs', '1'], { cwd });
    expect(tried.stdout, tried.stderr).toMatch(result);
    expect(tried.stderr).not.toMatch(/fault/);
  },
);

test('an editor finds the types of both starters, with nothing installed', async () => {
  const cwd = folderWith();
  await runCommand(['new', 'robot', 'Mine'], { cwd });
  await runCommand(['new', 'agent', 'Explorer'], { cwd });
  appendFileSync(join(cwd, 'Mine.ts'), 'new Mine().stepOn(1, 0);\n');
  appendFileSync(join(cwd, 'Explorer.ts'), 'new Explorer().process(4);\n');
  expect(typeErrors(cwd).trim().split('\n')).toEqual([
    expect.stringMatching(/^Explorer.ts.*'number' is not assignable .* 'Percept'/),
    expect.stringMatching(/^Mine.ts.*'stepOn' does not exist/),
  ]);
});

test("it leaves the user's own files alone", async () => {
  const own = {
    'Old.ts': 'export {};',
    'tsconfig.json': '{ "compilerOptions": { "module": "nodenext", "lib": ["ES2023"] } }',
    'node_modules/@robotwar/wumpus/package.json': '{}',
  };
  const cwd = folderWith(own);
  expect(await runCommand(['new', 'robot', 'Old'], { cwd })).toMatchObject({
    status: 2,
    stderr: 'error: cannot write Old.ts: it exists already\n',
  });
  expect((await runCommand(['new', 'robot', 'Mine'], { cwd })).status).toBe(0);
  for (const [name, text] of Object.entries(own)) {
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  }
  expect(readdirSync(join(cwd, 'node_modules/@robotwar/wumpus'))).toEqual(['package.json']);
  expect(typeErrors(cwd)).toBe('');
});
