// Wumpus World's work in a worker. Users' code is run here and nowhere else, always in the sandbox.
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
import type { AgentChoice } from '../documents/cave.ts';
import { faultDiagnostic, type CodeReport } from './code-report.ts';
import { loadAgent } from './load-code.ts';

const TRIAL_MOVES = 100;

export async function* inspectAgent(code: string): AsyncGenerator<CodeReport> {
  const { name, agent, warnings } = await loadAgent(code);
  const trial = new AgentRun({ world: randomWorld('course', 1), agent });
  while (trial.game.moves.length < TRIAL_MOVES && trial.step());
  const faults = trial.fault ? [faultDiagnostic(trial.fault.message)] : [];
  yield { types: [{ name, about: 'an agent' }], diagnostics: [...warnings, ...faults] };
}

export async function* agentGame([cave, choice]: [Cave, AgentChoice]): AsyncGenerator<Progress> {
  const { name, code } = choice;
  const agent = code === undefined ? BUILT_IN_AGENTS.get(name)! : (await loadAgent(code)).agent;
  yield progressOf(playGame({ ...cave, agent }));
}

export async function* coach(record: GameRecord): AsyncGenerator<Advice | undefined> {
  yield advise(gameOf(record));
}

export async function* review(record: GameRecord): AsyncGenerator<Review | undefined> {
  yield reviewGame(gameOf(record));
}
