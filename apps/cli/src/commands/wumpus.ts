import { EXERCISE_LIMITS } from '@robotwar/exercises/internal/format';
import { Option, type Command } from 'commander';
import { addBatchOptions } from '../batch/batch-options.ts';
import { collect, examplesHelp, jsonOption, seedOption, wholeBetween } from '../io/options.ts';
import {
  addWorldArgument,
  AGENT_HELP,
  caveOption,
  DEFAULT_AGENT,
  DEFAULT_RULES,
  rulesOption,
  sandboxOption,
  sizeOption,
  type AgentOptions,
  type WorldOptions,
} from '../wumpus/options.ts';
import { addContestLike } from './contest-options.ts';
import { addMarking } from './mark-options.ts';
import type { EvalOptions } from './wumpus/eval.ts';
import type { GenerateOptions } from './wumpus/generate.ts';
import type { RunOptions } from './wumpus/run.ts';

function addPlay(wumpus: Command): void {
  addWorldArgument(wumpus.command('play').description('play a cave yourself'))
    .option('--agent <name>', `watch an agent play instead: ${AGENT_HELP}`)
    .addOption(sandboxOption())
    .addOption(seedOption())
    .addHelpText(
      'after',
      examplesHelp({
        'wumpus play': 'the course game in a random cave',
        'wumpus play cave.txt < keys.txt': 'menu keys: 1 forward, 2 left, 3 right, 4 shoot',
      }),
    )
    .action(async (path: string | undefined, options: WorldOptions & AgentOptions) =>
      (await import('./wumpus/play.ts')).play(path, options),
    );
}

function addRun(wumpus: Command): void {
  addWorldArgument(wumpus.command('run').description('print one game, move by move'))
    .option('--agent <name>', `${AGENT_HELP} (default: ${DEFAULT_AGENT})`)
    .addOption(
      new Option('--actions <keys>', 'play these keys instead: f l r g s c').conflicts('agent'),
    )
    .option('--review', 'grade each move against perfect play (4 x 4 only)')
    .addOption(sandboxOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examplesHelp({
        'wumpus run --rules uci --seed 7': 'the best agent in a random cave, with its reasons',
        'wumpus run cave.txt --actions ffrf --review': 'what each of your moves cost',
      }),
    )
    .action(async (path: string | undefined, options: RunOptions) =>
      (await import('./wumpus/run.ts')).run(path, options),
    );
}

function addEval(wumpus: Command): void {
  const command = wumpus
    .command('eval')
    .description('score an agent on many worlds, or compare agents on the same ones')
    .argument('[paths...]', 'world files or folders of them (default: random worlds)')
    .addOption(rulesOption())
    .addOption(sizeOption())
    .option(
      '--agent <name>',
      `${AGENT_HELP}; repeat to compare (default: ${DEFAULT_AGENT})`,
      collect,
    )
    .option(
      '--worlds <n|all>',
      'how many random worlds (default: 1,000); all is every course world',
      (text) => (text === 'all' ? text : wholeBetween(1, 1_000_000_000)(text)),
    )
    .option('--tries <n>', 'how often one agent plays each world', wholeBetween(1, 10_000), 1)
    .option('--review', 'also measure the gap to perfect play, on the 4 x 4 worlds')
    .addOption(sandboxOption());
  addBatchOptions(command)
    .addHelpText(
      'after',
      examplesHelp({
        'wumpus eval --worlds all': 'the best agent in all 2,730 course worlds',
        'wumpus eval worlds --agent Mine.ts': 'your agent on a folder of files',
        'wumpus eval --rules uci --agent Mine.ts --agent cautious': 'is yours better?',
        'wumpus eval --rules textbook --agent Agent.py --review': 'how far from perfect is it?',
      }),
    )
    .action(async (paths: string[], options: EvalOptions) =>
      (await import('./wumpus/eval.ts')).evaluate(paths, options),
    );
}

function addMark(wumpus: Command): void {
  const command = wumpus
    .command('mark')
    .description("mark a class's agents: a gradebook, a report and feedback for each student")
    .addOption(rulesOption("the worlds' own, else those that an agent was written for"))
    .addOption(sizeOption())
    .option(
      '--worlds <n>',
      'how many random worlds (default: 1,000)',
      wholeBetween(1, EXERCISE_LIMITS.worlds),
    )
    .addOption(
      new Option(
        '--worlds-from <path>',
        'a world file or a folder of them, in their place',
      ).conflicts('worlds'),
    )
    .option(
      '--tries <n>',
      'games in each world, between which an agent may learn (default: 1)',
      wholeBetween(1, EXERCISE_LIMITS.tries),
    );
  addMarking(command, 'wumpus').addHelpText(
    'after',
    examplesHelp({
      'wumpus mark download.zip --out marks --allow-programs': 'then open marks/index.html',
      'wumpus mark download.zip --out marks --worlds-from hidden': 'on your own worlds',
    }),
  );
  addContestLike(command, wumpus, 'wumpus');
}

function addSolve(wumpus: Command): void {
  wumpus
    .command('solve')
    .description('compute the best possible result on 4 x 4')
    .addOption(rulesOption(DEFAULT_RULES))
    .addOption(jsonOption())
    .addHelpText('after', examplesHelp({ 'wumpus solve --rules textbook': 'takes some seconds' }))
    .action(async (options: WorldOptions & { json?: boolean }) =>
      (await import('./wumpus/solve.ts')).printSolution(options),
    );
}

function addCheck(wumpus: Command): void {
  wumpus
    .command('check')
    .description('read a world file, report every problem and draw the cave')
    .argument('<file>', 'a world file; - reads standard input')
    .addOption(caveOption('all'))
    .addOption(rulesOption("the file's own"))
    .addOption(jsonOption())
    .addHelpText('after', examplesHelp({ 'wumpus check cave.txt': 'is it the cave you meant?' }))
    .action(async (path: string, options: WorldOptions & { json?: boolean }) =>
      (await import('./wumpus/check.ts')).check(path, options),
    );
}

function addGenerate(wumpus: Command): void {
  wumpus
    .command('generate')
    .description("print a random world in its rule set's file format, or write a set")
    .option('--count <n>', 'how many worlds to write (default: 1)', wholeBetween(1, 100_000))
    .option('--out <dir>', 'write a file for each into this folder, and overwrite nothing')
    .addOption(rulesOption(DEFAULT_RULES))
    .addOption(sizeOption())
    .addOption(seedOption())
    .addHelpText(
      'after',
      examplesHelp({
        'wumpus generate --rules textbook --size 6 > cave.txt': 'a file to edit',
        'wumpus generate --rules uci --count 500 --out hidden': 'a set to mark a class on',
      }),
    )
    .action(async (options: GenerateOptions) =>
      (await import('./wumpus/generate.ts')).generate(options),
    );
}

export function addWumpus(program: Command): void {
  const wumpus = program
    .command('wumpus')
    .description('Wumpus World: play a cave, score an agent, or solve the game')
    .addHelpText(
      'after',
      examplesHelp({
        'wumpus play': 'find the gold and stay alive',
        'wumpus eval --rules uci': "the best agent's score on random worlds",
      }),
    );
  for (const add of [addPlay, addRun, addEval, addMark, addSolve, addCheck, addGenerate])
    add(wumpus);
}
