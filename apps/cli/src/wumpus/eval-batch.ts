import { counted } from '@robotwar/core/internal/support';
import { loadAgent, type LoadedAgent } from '@robotwar/programs/internal/loading';
import { formatWorld } from '@robotwar/wumpus';
import { evaluationExperiment } from '@robotwar/wumpus/internal/analysis';
import type { EvaluationPlayers, EvaluationTally, Trial } from '@robotwar/wumpus/internal/analysis';
import type { Batch } from '../batch/batch.ts';
import { fileOptions } from '../io/notes.ts';
import { printMessage, printResult } from '../io/output.ts';
import { caveCommand } from './cave.ts';
import { evaluationDocument, formatEvaluation, type EvalSetup } from './eval-report.ts';

export type EvalLocal = Pick<EvaluationPlayers, 'worlds' | 'hangMemory'>;

/** The command that plays a trial's first try again. */
function replayCommand(agent: string, trial: Trial, setup: EvalSetup): string {
  const { world, seed, file, cave } = trial;
  const options = { ...setup, seed, agent, cave };
  if (setup.source !== 'all') return caveCommand(file ? ['run', file] : ['run'], options);
  const numbers = formatWorld(world, 'course').trim().replaceAll('\n', ' ');
  return `echo ${numbers} | ${caveCommand(['run', '-'], options)}`;
}

export function evalBatch(setup: EvalSetup): Batch<EvalLocal, EvaluationTally> {
  const experiment = evaluationExperiment(setup);
  return {
    kind: 'wumpus-eval',
    unit: 'worlds',
    setup,
    experiment,
    async load(local) {
      const loaded: LoadedAgent[] = [];
      for (const name of setup.agents)
        loaded.push(await loadAgent(name, fileOptions(setup.sandbox)));
      return {
        play: experiment.player({ agents: loaded.map(({ agent }) => agent), ...local }),
        dispose: () => Promise.all(loaded.map((each) => each.dispose())),
      };
    },
    async report(tally, options) {
      const result = experiment.summarize(tally);
      const document = evaluationDocument(result, setup);
      await printResult(options, document, () => formatEvaluation(result, setup));
      for (const { agent, faults, firstFault } of result.agents) {
        if (!firstFault) continue;
        const games = counted(faults, 'game');
        printMessage(`warning: ${agent} faulted in ${games}, first: ${firstFault.message}`);
        printMessage(`  to see it: ${replayCommand(agent, firstFault.trial, setup)}`);
      }
    },
  };
}
