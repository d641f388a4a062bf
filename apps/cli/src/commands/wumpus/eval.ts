import { InputError } from '@robotwar/core';
import { UsageError } from '@robotwar/core/internal/support';
import { checkSizeOption } from '@robotwar/exercises/internal/task';
import { readWorlds } from '@robotwar/marking/internal/settings';
import { loadAgent } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { allCourseWorlds, type RulesName } from '@robotwar/wumpus';
import { hangLogBytes } from '@robotwar/wumpus/internal/analysis';
import { batchSeed, type BatchOptions } from '../../batch/batch.ts';
import { runBatch } from '../../batch/run-batch.ts';
import { fileOptions, noteLastingVariables } from '../../io/notes.ts';
import { printDiagnostics } from '../../io/output.ts';
import {
  DEFAULT_AGENT,
  DEFAULT_RULES,
  refuseCodeAsWorld,
  type CaveOptions,
} from '../../wumpus/cave.ts';
import { evalBatch, type EvalLocal } from '../../wumpus/eval-batch.ts';
import type { EvalSetup } from '../../wumpus/eval-report.ts';
import type { CommandDefinition } from '../definition.ts';
import { BATCH_OPTIONS, parseWhole, repeatable, wholeNumber } from '../options.ts';
import { announceSolving } from './solve.ts';

interface EvalOptions extends Omit<CaveOptions, 'agent'>, BatchOptions {
  readonly agent?: readonly string[];
  readonly worlds?: number | 'all';
  readonly tries?: number;
  readonly review?: boolean;
}

const DEFAULT_WORLDS = 1000;

type Worlds = EvalLocal & Pick<EvalSetup, 'rules' | 'source'> & { readonly total: number };

function chooseWorlds(paths: readonly string[], options: EvalOptions, fallback: RulesName): Worlds {
  const { rules = fallback, worlds: count = DEFAULT_WORLDS } = options;
  paths.forEach(refuseCodeAsWorld);
  checkSizeOption(options, paths.length > 0);
  if (paths.length > 0) {
    if (options.worlds) throw new UsageError('give world files or --worlds, not both');
    const read = readWorlds(paths, options.rules);
    return { ...read, source: 'files', total: read.worlds.length };
  }
  if (count !== 'all') return { rules, source: 'random', total: count };
  if (rules !== 'course' || options.size)
    throw new UsageError('--worlds all is only for the 4 x 4 course game. Give a number instead.');
  const worlds = allCourseWorlds().map((world) => ({ world }));
  return { rules, source: 'all', total: worlds.length, worlds };
}

/** Loads each agent once, so that a mistake in one shows before any work starts. */
async function inspectAgents(names: readonly string[], sandbox: boolean) {
  const usable = [];
  const leftOut = [];
  const options = fileOptions(sandbox);
  for (const [index, agent] of names.entries()) {
    try {
      const loaded = await loadAgent(agent, options);
      await loaded.dispose();
      usable.push({ agent, sources: [...loaded.sources], rules: loaded.rules });
    } catch (error) {
      if (!(error instanceof InputError) || names.length === 1) throw error;
      printDiagnostics(error.file, error.diagnostics);
      const { message } = error.diagnostics.find(({ severity }) => severity === 'error') ?? error;
      leftOut.push({ agent, index, reason: message });
    }
  }
  if (usable.length === 0) throw new UsageError('none of the agents loads: see the messages above');
  return { usable, leftOut };
}

async function play(paths: readonly string[], options: EvalOptions): Promise<void> {
  const { tries = 1, size, review = false, sandbox = false } = options;
  if (review && tries > 1)
    throw new UsageError('--review grades only the first try, so you cannot use it with --tries');
  const seed = batchSeed(options);
  const { usable, leftOut } = await inspectAgents(options.agent ?? [DEFAULT_AGENT], sandbox);
  const agents = usable.map(({ agent }) => agent);
  const sources = usable.flatMap((agent) => agent.sources);
  if (!sandbox) await noteLastingVariables(sources);
  const fallback = usable.find((agent) => agent.rules)?.rules ?? DEFAULT_RULES;
  const { rules, source, total, worlds } = chooseWorlds(paths, options, fallback);
  const setup: EvalSetup = {
    rules,
    agents,
    tries,
    review,
    seed,
    sandbox,
    source,
    size,
    worlds: fingerprintOf(worlds?.map(({ world }) => world) ?? []),
    code: fingerprintOf(sources.map(([, text]) => text)),
    ...(leftOut.length > 0 && { leftOut }),
  };
  const worldFiles = (worlds ?? []).flatMap(({ file }) => file ?? []);
  const agentFiles = [...sources.map(([path]) => path), ...leftOut.map(({ agent }) => agent)];
  const inputs = [...paths, ...worldFiles, ...agentFiles];
  // Each worker would solve the same game again, in memory of its own.
  const jobs = options.jobs ?? (review && rules !== 'course' ? 1 : undefined);
  if (review) announceSolving(rules);
  const local = { worlds, hangMemory: new SharedArrayBuffer(hangLogBytes(agents.length)) };
  await runBatch(evalBatch(setup), { local, total, inputs }, { ...options, jobs });
}

export const evaluate: CommandDefinition = {
  description: 'Score an agent on many worlds, or compare agents on the same worlds.',
  arguments: { '[paths...]': 'World files, or folders of them. By default the worlds are random.' },
  options: {
    '--agent <name>': repeatable('Score best (the default), cautious, random or a file.'),
    '--worlds <n|all>': {
      help: 'Play n random worlds (1,000 by default), or all the worlds of the course game.',
      parse: (text) => (text === 'all' ? text : parseWhole(text, 1, 1e9)),
    },
    '--tries <n>': wholeNumber([1, 10_000], 'Play each world n times, so that an agent can learn.'),
    '--review': 'Also measure how far the agent is from perfect play, on the 4 x 4 worlds.',
  },
  shared: ['rules', 'size', 'sandbox', ...BATCH_OPTIONS],
  examples: {
    'wumpus eval --worlds all': 'Score the best agent in all 2,730 course worlds.',
    'wumpus eval worlds --agent Mine.ts': 'Score your agent on a folder of world files.',
    'wumpus eval --rules uci --agent Mine.ts --agent cautious': 'Find out which one is better.',
    'wumpus eval --rules textbook --agent Agent.py --review': 'Compare it with perfect play.',
  },
  action: play,
};
