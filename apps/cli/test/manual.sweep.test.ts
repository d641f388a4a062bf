import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { ROOT } from './program.ts';

const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page: string, language: string) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(
    ([, code]) => code!,
  );

/** Compiles the files strictly against the built packages, next to their sources. */
function compiledFolder(files: Record<string, string>) {
  const folder = folderWith({ ...files, 'package.json': '{"type":"module"}' });
  symlinkSync(join(ROOT, 'apps/cli/node_modules'), join(folder, 'node_modules'), 'junction');
  const program = ts.createProgram(
    Object.keys(files).map((name) => join(folder, name)),
    {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      rewriteRelativeImportExtensions: true,
      types: [],
      skipLibCheck: true,
    },
  );
  const errors = ts.getPreEmitDiagnostics(program);
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
  ).toEqual([]);
  program.emit();
  return folder;
}

it.each([
  [
    'docs/library.md',
    [/Star says: Freeze![^]*rank: 1/, /type: 'end'[^]*mean: [^]*verdict: 'better'/],
  ],
])('the code of %s compiles and runs', (page, outputs) => {
  const blocks = blocksOf(page, 'js');
  const cwd = compiledFolder(
    Object.fromEntries(blocks.map((code, index) => [`${index}.ts`, code])),
  );
  const printed = blocks.map(
    (_, index) => spawnSync(process.execPath, [`${index}.js`], { cwd, encoding: 'utf8' }).stdout,
  );
  expect(printed).toEqual(outputs.map((output) => expect.stringMatching(output)));
});

describe('the robot tutorial', () => {
  const page = 'docs/robot-tutorial.md';
  const files = Object.fromEntries(
    blocksOf(page, 'ts').map((code) => [/^\/\/ (\S+)/.exec(code)![1]!, code]),
  );

  it('compiles', () => {
    expect(readdirSync(compiledFolder(files))).toContain('Sniper2.js');
  });

  it('works in an empty folder, command by command', async () => {
    const cwd = folderWith(files);
    const commands = blocksOf(page, 'sh').flatMap((block) => block.trim().split('\n'));
    const lastLines = [];
    for (const command of commands) {
      const words = command.split(' ').slice(1);
      const { status, stdout, stderr } = await runCommand(
        words[0] === 'tournament' ? [...words, '--seed', '1'] : words,
        { cwd },
      );
      expect({ command, status, faults: /fault/.test(stderr) }).toEqual({
        command,
        status: 0,
        faults: false,
      });
      lastLines.push(stdout.trimEnd().split('\n').at(-1));
    }
    expect(lastLines.slice(0, 4)).toEqual([
      'Try it: robotwar tournament Mine.ts RoboCop',
      expect.stringMatching(/Mine .*scored/),
      expect.stringContaining('Sniper is better than RoboCop'),
      expect.stringContaining('Sniper2 is better than Sniper'),
    ]);
  });
});

it("the 2025 edition's robot and upgrade compile, and beat the plain one", async () => {
  const files = Object.fromEntries(
    blocksOf('docs/robot-api.md', 'ts').map((code) => [/^\/\/ (\S+)/.exec(code)![1]!, code]),
  );
  const cwd = compiledFolder(files);
  for (const file of ['Patient.ts', 'ArmorBot.ts']) {
    const words = [
      'tournament',
      file,
      'GenericRobot',
      '--seed',
      '1',
      '--rounds',
      '400',
      '--no-sandbox',
    ];
    expect((await runCommand(words, { cwd })).stdout).toContain('is better than GenericRobot');
  }
});
