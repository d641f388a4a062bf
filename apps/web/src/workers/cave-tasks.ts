// Wumpus World's work in a worker. Users' code is run here and nowhere else, always in the sandbox.
import { AgentRun, playGame, randomWorld, reviewGame, type Review } from '@robotwar/wumpus';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import { advise, type Advice } from '@robotwar/wumpus/internal/analysis';
import { gameOf, progressOf } from '@robotwar/wumpus/internal/viewing';
import type { Cave, GameRecord, Progress } from '@robotwar/wumpus/internal/viewing';
import type { AgentFile } from '@robotwar/sandbox/agents';
import { AGENT_FILE, faultDiagnostic, refusalReport, type CodeReport } from './code-report.ts';

const TRIAL_MOVES = 100;

export interface AgentSetup {
  readonly cave: Cave;
  /** A built-in agent's name, or the user's own code. */
  readonly agent: { readonly name: string } | { readonly code: string };
}

async function load(code: string): Promise<AgentFile> {
  const [{ compile }, { sandboxedAgent }] = await Promise.all([
    import('@robotwar/sandbox'),
    import('@robotwar/sandbox/agents'),
  ]);
  return sandboxedAgent(compile({ path: AGENT_FILE, content: code }));
}

export async function* inspectAgent(code: string): AsyncGenerator<CodeReport, void> {
  try {
    const { name, agent } = await load(code);
    const trial = new AgentRun({ world: randomWorld('course', 1), agent });
    while (trial.game.moves.length < TRIAL_MOVES && trial.step());
    const diagnostics = trial.fault ? [faultDiagnostic(trial.fault.message)] : [];
    yield { types: [{ name, about: 'an agent' }], diagnostics };
  } catch (thrown) {
    yield refusalReport(thrown);
  }
}

export async function* agentGame(setup: AgentSetup): AsyncGenerator<Progress, void> {
  const { cave, agent: choice } = setup;
  const agent =
    'code' in choice ? (await load(choice.code)).agent : BUILT_IN_AGENTS.get(choice.name)!;
  yield progressOf(playGame({ ...cave, agent }));
}

export async function* coach(record: GameRecord): AsyncGenerator<Advice | undefined, void> {
  yield advise(gameOf(record));
}

export async function* review(record: GameRecord): AsyncGenerator<Review | undefined, void> {
  yield reviewGame(gameOf(record));
}
