import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { LIMITS } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { listed, printable } from '@robotwar/core/internal/support';
import { agentStarter, robotStarter } from '@robotwar/sandbox/starters';
import { Argument, type Command } from 'commander';
import { fileErrorCause, UsageError } from '../io/errors.ts';
import { print } from '../io/stdout.ts';
import { writeEditorTypes } from '../loading/editor-types.ts';
import { pythonAgentStarter, pythonRobotStarter } from '../loading/python-starters.ts';
import { commandLine, examplesHelp } from '../io/options.ts';

const KINDS = {
  robot: {
    ts: robotStarter,
    py: pythonRobotStarter,
    next: (file: string) => ['tournament', file, 'RoboCop'],
  },
  agent: {
    ts: agentStarter,
    py: pythonAgentStarter,
    next: (file: string) => ['wumpus', 'eval', '--agent', file],
  },
} as const;

/** Names that a starter's own code or its language has a use for. */
const TAKEN = {
  ts: /^((Moving|Seeing|Shooting)Robot|Weapon|Agent|Action|Percept|Math|Object)$/,
  py: /^((Moving|Seeing|Shooting)Robot|Weapon|Action|Percept|Orientation|None|True|False)$/,
} as const;

/** "my-bot" gives MyBot. */
function classNameFor(stem: string, language: keyof typeof TAKEN): string {
  const name = stem.replace(/(?:^|[-_ .]+)(.)/gu, (_, first: string) => first.toUpperCase());
  if (!/^\p{L}[\p{L}\p{M}\p{Nd}]*$/u.test(name) || name.length > LIMITS.nameLength) {
    throw new UsageError(`"${stem}" cannot name a class: use letters and digits, as in Mine2`);
  }
  const isBuiltIn = Object.keys(BUILT_IN_TYPES).some(
    (type) => type.toLowerCase() === name.toLowerCase(),
  );
  if (isBuiltIn || TAKEN[language].test(name)) {
    throw new UsageError(`the name ${name} is taken; try My${name}`);
  }
  return name;
}

async function create(
  kind: keyof typeof KINDS,
  name: string,
  options: { readonly python?: boolean },
): Promise<void> {
  if (/\.js$/i.test(name)) throw new UsageError('a starter is a .ts file, or .py with --python');
  const language = options.python || /\.py$/i.test(name) ? 'py' : 'ts';
  const stem = name.replace(/\.(ts|py)$/i, '');
  const file = `${stem}.${language}`;
  const text = KINDS[kind][language](classNameFor(basename(stem), language));
  let forEditors: string[];
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    forEditors = language === 'ts' ? writeEditorTypes(dirname(file)) : [];
  } catch (error) {
    const { code, path = file } = error as NodeJS.ErrnoException;
    const cause = code === 'EEXIST' ? 'it exists already' : fileErrorCause(error);
    throw new UsageError(`cannot write ${path}: ${cause}`);
  }
  const also = forEditors.length > 0 ? `, and for your editor ${listed(forEditors)}` : '';
  const next = commandLine(KINDS[kind].next(file));
  await print(`${printable(`Wrote ${file}${also}.`)}\nTry it: ${next}\n`);
}

export function addNew(program: Command): void {
  program
    .command('new')
    .description('write a starter robot or Wumpus agent that runs as it is')
    .addArgument(new Argument('<kind>', 'what to write').choices(Object.keys(KINDS)))
    .argument('<name>', 'the name of its class and its file')
    .option('--python', 'write it in Python instead of TypeScript')
    .addHelpText(
      'after',
      examplesHelp({
        'new robot Mine': "Mine.ts, a robot with RoboCop's abilities",
        'new agent Explorer --python': 'Explorer.py, an agent for Wumpus World',
      }),
    )
    .action(create);
}
