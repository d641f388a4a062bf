// The commands that read and write world files.
import { readdirSync } from 'node:fs';
import { deriveSeed } from '@robotwar/core';
import { counted, UsageError } from '@robotwar/core/internal/support';
import { readCaves, type ReadCave } from '@robotwar/marking/internal/settings';
import { formatWorld, RULES } from '@robotwar/wumpus';
import { writeNewFiles } from '../../io/new-files.ts';
import { print, printDiagnostics, printMessage, printResult } from '../../io/output.ts';
import { drawSeed } from '../../io/repeat.ts';
import { formatLines } from '../../io/text.ts';
import { caveCommand, caveLabel, chooseCave, DEFAULT_RULES } from '../../wumpus/cave.ts';
import type { CaveOptions } from '../../wumpus/cave.ts';
import { drawCave } from '../../wumpus/game-report.ts';
import type { CommandDefinition } from '../definition.ts';
import { wholeNumber } from '../options.ts';

type GenerateOptions = CaveOptions & { readonly count?: number; readonly out?: string };

function describe(cave: ReadCave): string {
  const { world, rules } = cave;
  const shape = `${world.width} x ${world.height} cave with ${counted(world.pits.length, 'pit')}`;
  const title = formatLines([`${caveLabel(cave)}: ${rules} rules, ${shape}.`]);
  return `${title}\n${drawCave(world, RULES[rules])}`;
}

/** The seed stays out of the file, since the other simulators read no comments. */
function randomWorldFile(options: CaveOptions, seed: number): string {
  const { world, rules } = chooseCave(undefined, { ...options, seed });
  try {
    return formatWorld(world, rules);
  } catch (error) {
    throw new UsageError(`${(error as Error).message}: a uci file holds any size`);
  }
}

/** Writes the worlds that `eval` draws from the same seed, named so that they sort in its order. */
async function writeSet(folder: string, options: GenerateOptions, seed: number): Promise<void> {
  const { count = 1, rules = DEFAULT_RULES } = options;
  if (folder === '-' || folder === '') throw new UsageError('--out takes the name of a folder');
  const files = Array.from({ length: count }, (_, index) => [
    `cave-${String(index + 1).padStart(6, '0')}.txt`,
    randomWorldFile(options, deriveSeed(seed, index)),
  ]);
  writeNewFiles(folder, Object.fromEntries(files));
  const others = readdirSync(folder).filter((name) => !name.startsWith('.')).length - count;
  const held = `${folder} also holds ${counted(others, 'other file')}`;
  if (others > 0) printMessage(`note: ${held}, and eval reads the whole folder.`);
  const wrote = `Wrote ${counted(count, `${rules} world`)} to ${folder}. Seed ${seed}.`;
  await print(formatLines([wrote, `Try it: ${caveCommand(['eval', folder], { rules })}`]));
}

export const check: CommandDefinition = {
  description: 'Read a world file, report every problem in it, and draw the cave.',
  arguments: { '<file>': 'A world file. Use - for standard input.' },
  shared: ['rules', 'cave', 'json'],
  examples: { 'wumpus check cave.txt': 'See whether the file holds the cave that you meant.' },
  async action(path: string, options: CaveOptions & { json?: boolean }) {
    const caves = readCaves(path, options);
    const { world, rules, notes, file } = caves[0]!;
    printDiagnostics(file, notes);
    const several = caves.length > 1 && { caves: caves.map((cave) => cave.world) };
    await printResult(options, { rules, ...world, ...several }, () =>
      caves.map(describe).join('\n'),
    );
  },
};

export const generate: CommandDefinition = {
  description: 'Print a random world file, or write many of them into a folder.',
  options: {
    '--count <n>': wholeNumber([1, 100_000], 'Write n worlds. The default is 1.'),
    '--out <dir>': 'Write one file for each world into this folder. No file is overwritten.',
  },
  shared: ['rules', 'size', 'seed'],
  examples: {
    'wumpus generate --rules textbook --size 6 > cave.txt': 'Write a file that you can edit.',
    'wumpus generate --rules uci --count 500 --out hidden': 'Write worlds to mark a class on.',
  },
  async action(options: GenerateOptions) {
    const { seed = drawSeed(), count, out } = options;
    if (out !== undefined) return writeSet(out, options, seed);
    if (count !== undefined) throw new UsageError('--count needs --out DIR for the files');
    const text = randomWorldFile(options, seed);
    if (options.seed === undefined) printMessage(`Seed ${seed}.`);
    await print(text);
  },
};
