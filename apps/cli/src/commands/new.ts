import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { LIMITS } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES, yieldsName } from '@robotwar/core/internal/robots';
import { listed, UsageError } from '@robotwar/core/internal/support';
import {
  python,
  STARTER_LANGUAGES,
  STARTERS,
  writeEditorTypes,
  type Notation,
} from '@robotwar/programs/internal/starters';
import { commandLine } from '@robotwar/programs/internal/system';
import { RULES } from '@robotwar/wumpus';
import { writeNewFiles } from '../io/new-files.ts';
import { print } from '../io/output.ts';
import { formatLines } from '../io/text.ts';
import { languageAsked, titleOf } from '../lessons/starter.ts';
import type { CommandDefinition } from './definition.ts';

const ENVIRONMENT = 'robotwar_env.py';

/** `generic`, and each language's flag. */
type Options = Readonly<Record<string, boolean | undefined>>;

/** "my-bot" gives MyBot. */
function classNameFor(stem: string, { taken }: Notation): string {
  const name = stem.replace(/(?:^|[-_ .]+)(.)/gu, (_, first: string) => first.toUpperCase());
  if (!/^\p{L}[\p{L}\p{M}\p{Nd}]*$/u.test(name) || name.length > LIMITS.nameLength)
    throw new UsageError(
      `"${stem}" is not a valid class name. Use letters and digits, as in Mine2.`,
    );
  const isBuiltIn = Object.keys(BUILT_IN_TYPES).some(
    (type) => type.toLowerCase() === name.toLowerCase() && !yieldsName(type),
  );
  if (!isBuiltIn && !taken?.test(name)) return name;
  throw new UsageError(`the name ${name} is already in use. Try My${name}.`);
}

/** Writes a robot or an agent, and returns what to print. */
function writeStarter(kind: string, name: string, options: Options): string[] {
  const ofKind = STARTERS.filter((each) => each.kind === kind && each.generic === options.generic);
  if (ofKind.length === 0) throw new UsageError('--generic is for a robot, not for an agent');
  const ending = extname(name).toLowerCase();
  const asked = languageAsked(options, ending);
  const starter = ofKind.find(({ language }) => language === (asked ?? language));
  if (starter === undefined || ending === '.js') {
    const titles = ofKind.map(({ language }) => titleOf(language));
    throw new UsageError(`new ${kind} writes ${listed(titles, 'or')}`);
  }
  const { language, text, beside, generic } = starter;
  const hasEnding = language.endings.includes(ending);
  const stem = hasEnding ? name.slice(0, -ending.length) : name;
  const file = stem + (hasEnding ? ending : language.endings[0]!);
  const source = text(classNameFor(basename(stem), language));
  const duel = ['tournament', file, generic ? 'GenericRobot' : 'RoboCop'];
  const trial = commandLine(kind === 'agent' ? ['wumpus', 'eval', '--agent', file] : duel);
  return [writeNewFiles(dirname(file), { [basename(file)]: source }, beside), `Try it: ${trial}`];
}

/** Writes a learner, its environment and the agent that plays its table. Returns what to print. */
function writeLearner(path: string, options: Options): string[] {
  if (Object.keys(options).some((option) => option !== python.flag)) {
    throw new UsageError('new learner takes no options: a learner is always in Python');
  }
  const folder = dirname(path);
  const name = classNameFor(basename(path).replace(/\.py$/i, ''), python);
  const fill = (template: string): string =>
    // The build puts the templates beside every chunk.
    readFileSync(new URL(`learner/${template}`, import.meta.url), 'utf8')
      .replaceAll('{{NAME}}', name)
      .replace('{{RULES}}', JSON.stringify(RULES, null, 2));
  // Several learners may share a folder, and its environment.
  const isShared = existsSync(join(folder, ENVIRONMENT));
  const files = {
    ...(!isShared && { [ENVIRONMENT]: fill(ENVIRONMENT) }),
    [`${name}.py`]: fill('learner.py'),
    [`${name}Agent.ts`]: fill('agent.ts.txt'),
    // Training replaces it, so it must not be a file that the user had.
    [`${name}.json`]: '{ "rules": "course", "values": {} }\n',
  };
  const kept = isShared ? ` It uses the ${ENVIRONMENT} that was there.` : '';
  return [
    writeNewFiles(folder, files, writeEditorTypes) + kept,
    'It needs Gymnasium: pip install gymnasium',
    `Train it: ${process.platform === 'win32' ? 'py' : 'python3'} "${join(folder, name)}.py"`,
  ];
}

const LANGUAGE_OPTIONS = STARTER_LANGUAGES.flatMap(({ flag, title, starters }) => {
  const only = starters.some(({ kind }) => kind === 'robot') ? '' : ' This is for agents only.';
  return flag ? [[`--${flag}`, `Write it in ${title} instead of TypeScript.${only}`]] : [];
});

export const create: CommandDefinition = {
  description: 'Write starter code for a robot, a Wumpus World agent or a learning agent.',
  arguments: {
    '<kind>': { help: 'What to write.', choices: ['robot', 'agent', 'learner'] },
    '<name>': 'The name of its class and of its file.',
  },
  options: {
    '--generic': 'Write a robot for the 2025 edition. It extends GenericRobot.',
    ...Object.fromEntries(LANGUAGE_OPTIONS),
  },
  examples: {
    'new robot Mine': "Write Mine.ts, a robot with RoboCop's abilities.",
    'new robot Mine --generic': 'Write Mine.ts, a robot for the 2025 edition.',
    'new robot Mine --cpp': 'Write Mine.cpp and the header robotwar.h.',
    'new agent Explorer --python': 'Write Explorer.py, an agent for Wumpus World.',
    'new learner Student': 'Write a Gymnasium environment, and Student.py, which learns in it.',
  },
  async action(kind: string, name: string, options: Options) {
    const lines =
      kind === 'learner' ? writeLearner(name, options) : writeStarter(kind, name, options);
    await print(formatLines(lines));
  },
};
