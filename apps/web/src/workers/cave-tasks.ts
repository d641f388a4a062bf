// Wumpus World's work in a worker. Users' code is run here and nowhere else, always in the sandbox.
import { InputError, type Diagnostic } from '@robotwar/core';
import {
  measureCaves,
  pairedLead,
  type CaveMeasurement,
  type CaveSettings,
  type Lead,
  type Score,
} from '@robotwar/exercises/internal/games';
import type { AgentFile } from '@robotwar/sandbox/agents';
import { AgentRun, playGame, randomWorld, reviewGame, type Review } from '@robotwar/wumpus';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import { advise, type Advice } from '@robotwar/wumpus/internal/analysis';
import {
  gameOf,
  progressOf,
  type Cave,
  type GameRecord,
  type Progress,
} from '@robotwar/wumpus/internal/viewing';
import type { AgentChoice } from '../documents/agent-choice.ts';
import { withProgress } from './batches.ts';
import { AGENT_FILE, faultDiagnostic, refusalReport, type CodeReport } from './code-report.ts';

const TRIAL_MOVES = 100;

export interface AgentSetup {
  readonly cave: Cave;
  readonly agent: AgentChoice;
}

export interface ScoringSetup extends CaveSettings {
  readonly code: string;
  /** A built-in agent and an earlier version, to play the same caves. */
  readonly beside?: string;
  readonly earlier?: string;
}

type Compared = Score & { readonly lead: Lead };

export interface ScoringResult extends CaveMeasurement {
  readonly name: string;
  readonly beside?: Compared;
  readonly earlier?: Compared;
}

async function load(code: string): Promise<AgentFile & { warnings: Diagnostic[] }> {
  const [{ compile, HOOKS_OF, misspeltHooks }, { sandboxedAgent }] = await Promise.all([
    import('@robotwar/sandbox'),
    import('@robotwar/sandbox/agents'),
  ]);
  const program = compile({ path: AGENT_FILE, content: code });
  const warnings = misspeltHooks(program, HOOKS_OF.agent).map(({ diagnostic }) => diagnostic);
  return { ...(await sandboxedAgent(program)), warnings };
}

export async function* inspectAgent(code: string): AsyncGenerator<CodeReport, void> {
  try {
    const { name, agent, warnings } = await load(code);
    const trial = new AgentRun({ world: randomWorld('course', 1), agent });
    while (trial.game.moves.length < TRIAL_MOVES && trial.step());
    const diagnostics = [
      ...warnings,
      ...(trial.fault ? [faultDiagnostic(trial.fault.message)] : []),
    ];
    yield { types: [{ name, about: 'an agent' }], diagnostics };
  } catch (thrown) {
    yield refusalReport(thrown);
  }
}

export async function* agentGame(setup: AgentSetup): AsyncGenerator<Progress, void> {
  const { cave, agent: choice } = setup;
  const { name, code } = choice;
  const agent = code === undefined ? BUILT_IN_AGENTS.get(name)! : (await load(code)).agent;
  yield progressOf(playGame({ ...cave, agent }));
}

export async function* scoreAgent(
  setup: ScoringSetup,
): AsyncGenerator<{ done: number; result?: ScoringResult }, void> {
  const { name, agent } = await load(setup.code);
  // An earlier version that does not load is no reason to withhold this one's score.
  const earlier =
    setup.earlier === undefined
      ? undefined
      : await load(setup.earlier).catch((error: unknown) => {
          if (!(error instanceof InputError)) throw error;
        });
  const others = [
    ['beside', BUILT_IN_AGENTS.get(setup.beside ?? '')],
    ['earlier', earlier?.agent],
  ] as const;
  const playing = others.filter(([, other]) => other);
  let result: ScoringResult = {
    name,
    ...(yield* withProgress(measureCaves(agent, setup), 0, playing.length + 1)),
  };
  for (const [index, [role, other]] of playing.entries()) {
    const { score, low, high, scores } = yield* withProgress(
      measureCaves(other!, setup),
      index + 1,
      playing.length + 1,
    );
    result = { ...result, [role]: { score, low, high, lead: pairedLead(result.scores, scores) } };
  }
  yield { done: 1, result };
}

export async function* coach(record: GameRecord): AsyncGenerator<Advice | undefined, void> {
  yield advise(gameOf(record));
}

export async function* review(record: GameRecord): AsyncGenerator<Review | undefined, void> {
  yield reviewGame(gameOf(record));
}
