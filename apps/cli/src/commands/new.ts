import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { LIMITS } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import { listed, printable, UsageError } from '@robotwar/core/internal/support';
import {
  python,
  STARTER_LANGUAGES,
  STARTERS,
  type Notation,
} from '@robotwar/programs/internal/starters';
import { commandLine, fileErrorCause } from '@robotwar/programs/internal/system';
import { Argument, type Command } from 'commander';
import { examplesHelp } from '../io/options.ts';
import { print } from '../io/stdout.ts';

/** `generic`, and each language's flag. */
type Options = Readonly<Record<string, boolean | undefined>>;

type Starter = (typeof STARTERS)[number];

/** The command that tries a starter. */
function trialOf({ kind, generic }: Starter, file: string): string[] {
  if (kind === 'agent') return ['wumpus', 'eval', '--agent', file];
  return ['tournament', file, generic ? 'GenericRobot' : 'RoboCop'];
}

/** "my-bot" gives MyBot. */
function classNameFor(stem: string, { taken }: Notation): string {
  const name = stem.replace(/(?:^|[-_ .]+)(.)/gu, (_, first: string) => first.toUpperCase());
  if (!/^\p{L}[\p{L}\p{M}\p{Nd}]*$/u.test(name) || name.length > LIMITS.nameLength) {
    throw new UsageError(`"${stem}" cannot name a class: use letters and digits, as in Mine2`);
  }
  const isBuiltIn = Object.keys(BUILT_IN_TYPES).some(
    (type) => type.toLowerCase() === name.toLowerCase() && !yieldsName(type),
  );
  if (isBuiltIn || taken?.test(name)) {
    throw new UsageError(`the name ${name} is taken; try My${name}`);
  }
  return name;
}

/** The starter in the language that an option or the name's ending asks for. */
function chooseStarter(kind: Starter['kind'], ending: string, options: Options): Starter {
  const ofKind = STARTERS.filter((each) => each.kind === kind && each.generic === options.generic);
  if (ofKind.length === 0) throw new UsageError('--generic is for a robot');
  const asked = STARTER_LANGUAGES.filter(
    ({ flag, endings }) => (flag !== undefined && options[flag]) || endings.includes(ending),
  );
  if (asked.length > 1) {
    throw new UsageError(`choose one language: ${listed(asked.map(titleOf), 'or')}`);
  }
  const starter = ofKind.find(({ language }) => language === (asked[0] ?? language));
  if (starter !== undefined && ending !== '.js') return starter;
  const titles = ofKind.map(({ language }) => titleOf(language));
  throw new UsageError(`new ${kind} writes ${listed(titles, 'or')}`);
}

const titleOf = ({ title, flag }: Notation): string => (flag ? `${title} (--${flag})` : title);

async function createLearner(name: string, options: Options): Promise<void> {
  if (Object.keys(options).some((option) => option !== python.flag)) {
    throw new UsageError('new learner takes no options: a learner is in Python');
  }
  const className = classNameFor(basename(name).replace(/\.py$/i, ''), python);
  const { writeLearner } = await import('../wumpus/learner/write-learner.ts');
  await print(writeLearner(dirname(name), className));
}

async function create(
  kind: Starter['kind'] | 'learner',
  name: string,
  options: Options,
): Promise<void> {
  if (kind === 'learner') return createLearner(name, options);
  const ending = extname(name).toLowerCase();
  const starter = chooseStarter(kind, ending, options);
  const { language, text, beside } = starter;
  const hasEnding = language.endings.includes(ending);
  const stem = hasEnding ? name.slice(0, -ending.length) : name;
  const file = stem + (hasEnding ? ending : language.endings[0]!);
  const source = text(classNameFor(basename(stem), language));
  let added: string[];
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, source, { flag: 'wx' });
    added = beside?.(dirname(file)) ?? [];
  } catch (error) {
    const { code, path = file } = error as NodeJS.ErrnoException;
    const cause = code === 'EEXIST' ? 'it exists already' : fileErrorCause(error);
    throw new UsageError(`cannot write ${path}: ${cause}`);
  }
  const also = added.length > 0 ? `, and for your editor ${listed(added)}` : '';
  await print(
    `${printable(`Wrote ${file}${also}.`)}\nTry it: ${commandLine(trialOf(starter, file))}\n`,
  );
}

export function addNew(program: Command): void {
  const command = program
    .command('new')
    .description('write a starter robot, Wumpus agent or learner that runs as it is')
    .addArgument(new Argument('<kind>', 'what to write').choices(['robot', 'agent', 'learner']))
    .argument('<name>', 'the name of its class and its file')
    .option('--generic', 'write a robot of the 2025 edition, which extends GenericRobot')
    .addHelpText(
      'after',
      examplesHelp({
        'new robot Mine': "Mine.ts, a robot with RoboCop's abilities",
        'new robot Mine --generic': 'Mine.ts, a robot of the 2025 edition',
        'new robot Mine --cpp': 'Mine.cpp, and the header robotwar.h',
        'new agent Explorer --python': 'Explorer.py, an agent for Wumpus World',
        'new learner Student': 'a Gymnasium environment, and Student.py, which learns in it',
      }),
    )
    .action(create);
  for (const { flag, title, starters } of STARTER_LANGUAGES) {
    const only = starters.some(({ kind }) => kind === 'robot') ? '' : '; for agents only';
    if (flag !== undefined)
      command.option(`--${flag}`, `write it in ${title} instead of TypeScript${only}`);
  }
}
