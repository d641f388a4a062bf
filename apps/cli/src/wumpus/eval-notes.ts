import { counted, listed, withCommas } from '@robotwar/core/internal/support';
import { RULES } from '@robotwar/wumpus';
import { MOST_HANGS, type Evaluation } from '@robotwar/wumpus/internal/analysis';
import type { EvalSetup } from './eval-setup.ts';

/** The built-in agents that make use of the cave's size. */
const INFORMED = /^(best|cautious)$/i;

function sizeNotes({ agents, rules, size, source }: EvalSetup): string[] {
  const informed = [...new Set(agents.filter((agent) => INFORMED.test(agent)))];
  // Otherwise every cave is 4 x 4, which any agent may assume.
  const sizeIsNews = size !== undefined || (source === 'files' && rules === 'textbook');
  const hasOthers = agents.some((agent) => !INFORMED.test(agent));
  if (!RULES[rules].sizeIsKnown || !sizeIsNews || informed.length === 0 || !hasOthers) return [];
  return [
    `${listed(informed)} ${informed.length > 1 ? 'are' : 'is'} told the cave's size, which ` +
      "Holder's simulator keeps from a student's agent. Under --rules uci no agent is told it.",
  ];
}

/** What must be known to read the figures rightly, a sentence or two each. */
export function evaluationNotes(evaluation: Evaluation, setup: EvalSetup): string[] {
  const { worlds, agents, unchargedFaults } = evaluation;
  const notes = [
    ...(setup.leftOut ?? []).map(
      ({ agent, reason }) => `${agent} does not load, and did not play: ${reason}`,
    ),
    ...agents
      .filter(({ unplayed }) => unplayed > 0)
      .map(
        ({ agent, unplayed }) =>
          `${agent} was stopped in world ${withCommas(worlds - unplayed)}, after it had hung ${MOST_HANGS} ` +
          `times. Its figures leave out the ${counted(unplayed, 'unplayed world')}.`,
      ),
    ...sizeNotes(setup),
  ];
  if (unchargedFaults > 0) {
    notes.push(
      `Shards of version 0.1 charged nothing for ${counted(unchargedFaults, 'fault')} here. ` +
        'Play them again for scores in which a fault costs what a death costs.',
    );
  }
  return notes;
}
