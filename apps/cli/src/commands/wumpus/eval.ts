import { InputError } from '@robotwar/core';
import { UsageError } from '@robotwar/core/internal/support';
import { checkSizeOption } from '@robotwar/exercises/internal/task';
import { readWorlds } from '@robotwar/marking/internal/settings';
import { loadAgent, type LoadedAgent } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { allCourseWorlds, type RulesName } from '@robotwar/wumpus';
import { hangLogBytes } from '@robotwar/wumpus/internal/analysis';
import { batchSeed, type BatchOptions } from '../../batch/batch-options.ts';
import { runBatch } from '../../batch/run-batch.ts';
import { printDiagnostics } from '../../io/errors.ts';
import { noteLastingVariables } from '../../io/lasting-note.ts';
import { printingNotes } from '../../io/notes.ts';
import { evalBatch, type EvalLocal } from '../../wumpus/eval-batch.ts';
import type { EvalSetup, LeftOutAgent } from '../../wumpus/eval-setup.ts';
import { DEFAULT_AGENT, DEFAULT_RULES, type WorldOptions } from '../../wumpus/options.ts';
import { announceSolving } from './solve.ts';

export interface EvalOptions extends WorldOptions, BatchOptions {
  readonly agent?: readonly string[];
  readonly worlds?: number | 'all';
  readonly tries: number;
  readonly review?: boolean;
  readonly sandbox?: boolean;
}

const DEFAULT_WORLDS = 1000;

interface Worlds extends EvalLocal {
  readonly rules: RulesName;
  readonly source: EvalSetup['source'];
  readonly total: number;
}

function chooseWorlds(paths: readonly string[], options: EvalOptions, fallback: RulesName): Worlds {
  const { rules = fallback, worlds: count = DEFAULT_WORLDS } = options;
  checkSizeOption(options, paths.length > 0);
  if (paths.length > 0) {
    if (options.worlds !== undefined) throw new UsageError('give files or --worlds, not both');
    const read = readWorlds(paths, options.rules);
    return { ...read, source: 'files', total: read.worlds.length };
  }
  if (count !== 'all') return { rules, source: 'random', total: count };
  if (rules !== 'course' || options.size) {
    throw new UsageError('--worlds all is for the 4 x 4 course game: otherwise give a number');
  }
  const worlds = allCourseWorlds().map((world) => ({ world }));
  return { rules, source: 'all', total: worlds.length, worlds };
}

interface Inspection {
  /** The names of those that load. */
  readonly agents: string[];
  readonly inspected: LoadedAgent[];
  readonly leftOut: LeftOutAgent[];
}

/** Loads each agent once, so that a mistake in one shows before any work starts. */
async function inspectAgents(names: readonly string[], sandbox: boolean): Promise<Inspection> {
  const found: Inspection = { agents: [], inspected: [], leftOut: [] };
  const options = { ...printingNotes(), sandbox };
  for (const [index, agent] of names.entries()) {
    try {
      const loaded = await loadAgent(agent, options);
      await loaded.dispose();
      found.agents.push(agent);
      found.inspected.push(loaded);
    } catch (error) {
      if (!(error instanceof InputError) || names.length === 1) throw error;
      printDiagnostics(error.file, error.diagnostics);
      const { message } = error.diagnostics.find(({ severity }) => severity === 'error') ?? error;
      found.leftOut.push({ agent, index, reason: message });
    }
  }
  if (found.agents.length === 0) throw new UsageError('no agent loads: see the messages above');
  return found;
}

export async function evaluate(paths: readonly string[], options: EvalOptions): Promise<void> {
  const { agent: names = [DEFAULT_AGENT], tries, size, review = false, sandbox = false } = options;
  if (review && tries > 1) {
    throw new UsageError('--review grades a first visit to a cave, so it cannot go with --tries');
  }
  const seed = batchSeed(options);
  const { agents, inspected, leftOut } = await inspectAgents(names, sandbox);
  const sources = inspected.flatMap((agent) => [...agent.sources]);
  if (!sandbox) await noteLastingVariables(sources);
  const fallback = inspected.find((agent) => agent.rules)?.rules ?? DEFAULT_RULES;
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
  const inputs = [
    ...paths,
    ...worldFiles,
    ...sources.map(([path]) => path),
    ...leftOut.map(({ agent }) => agent),
  ];
  // Each worker would solve the same game again, in memory of its own.
  const jobs = options.jobs ?? (review && rules !== 'course' ? 1 : undefined);
  if (review) announceSolving(rules);
  const local = { worlds, hangMemory: new SharedArrayBuffer(hangLogBytes(agents.length)) };
  await runBatch(evalBatch, { setup, local, total, inputs }, { ...options, jobs });
}
