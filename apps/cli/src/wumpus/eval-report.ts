import { counted, listed, percent, printable, withCommas } from '@robotwar/core/internal/support';
import { RULES, type Rules } from '@robotwar/wumpus';
import { MOST_HANGS, type Estimate, type Evaluation } from '@robotwar/wumpus/internal/analysis';
import type { AgentComparison, EvaluationSetup } from '@robotwar/wumpus/internal/analysis';
import { hasPoints } from '@robotwar/wumpus/internal/game';
import { formatLines, formatSections, formatTable } from '../io/text.ts';

export interface EvalSetup extends EvaluationSetup {
  readonly sandbox: boolean;
  readonly source: 'random' | 'files' | 'all';
  /** The fingerprint of the worlds that are not random. */
  readonly worlds: string;
  /** The fingerprint of the agents' files. */
  readonly code: string;
  /** The agents that do not load, if any, each with its place among those that were asked for. */
  readonly leftOut?: readonly { agent: string; index: number; reason: string }[];
}

/** The course game's score is a share of wins, which needs more decimals than points do. */
function formatScore(score: number, rules: Rules): string {
  return score.toFixed(hasPoints(rules) ? 2 : 4);
}

function formatInterval({ low, high }: Estimate, rules: Rules): string {
  if (low === -Infinity) return 'unknown';
  return `${formatScore(low, rules)} to ${formatScore(high, rules)}`;
}

function formatAgents({ agents, worlds }: Evaluation, tries: number, rules: Rules): string {
  const showsUnplayed = agents.some(({ unplayed }) => unplayed > 0);
  const rows = agents
    // One that was stopped ranks below all that played more.
    .toSorted((a, b) => a.unplayed - b.unplayed || b.score.mean - a.score.mean)
    .map(({ agent, score, wins, deaths, timeouts, faults, unplayed }) => {
      const share = (count: number): string =>
        `${withCommas(count)} (${percent(count / ((worlds - unplayed) * tries))})`;
      return [
        agent,
        formatScore(score.mean, rules),
        score.se === Infinity ? '-' : formatScore(score.se, rules),
        formatInterval(score, rules),
        share(wins),
        share(deaths),
        ...[timeouts, faults, ...(showsUnplayed ? [unplayed] : [])].map(withCommas),
      ];
    });
  const counts = ['Wins', 'Deaths', 'Timeouts', 'Faults', ...(showsUnplayed ? ['Unplayed'] : [])];
  const header = ['Agent', 'Score', 'S.E.', '95 % interval', ...counts];
  return formatTable([header, ...rows], 'l'.padEnd(header.length, 'r'));
}

function describeGap({ agent, gap }: Evaluation['agents'][number], rules: Rules): string {
  if (!gap) return `${printable(agent)} played no 4 x 4 world that the solver covers.\n`;
  return (
    `${printable(agent)} is ${formatScore(gap.mean, rules)} short of perfect play on ` +
    `${counted(gap.worlds, 'world')} of 4 x 4 (95 % interval: ${formatInterval(gap, rules)}).\n`
  );
}

function describeComparison(comparison: AgentComparison, allWorlds: number, rules: Rules): string {
  const { difference, verdict, worlds } = comparison;
  const [ours, theirs] = [comparison.agent, comparison.against].map(printable);
  const lead = `${difference.mean > 0 ? '+' : ''}${formatScore(difference.mean, rules)}`;
  const cover = worlds < allWorlds ? ` in the first ${counted(worlds, 'world')}` : '';
  const evidence = `${lead} a game${cover} (paired 95 % interval: ${formatInterval(difference, rules)})`;
  if (verdict === 'better' || verdict === 'worse') {
    return `${ours} is ${verdict} than ${theirs}: ${evidence}.\n`;
  }
  const doubt =
    verdict === 'incomplete' ? 'No verdict, as the leader was stopped' : 'Too close to tell';
  return `${doubt}: against ${theirs}, ${ours} scores ${evidence}.\n`;
}

const DOUBTS = { 'too-close': 'too close to tell', incomplete: 'none: the leader was stopped' };

function formatComparisons({ comparisons, worlds: allWorlds }: Evaluation, rules: Rules): string {
  if (comparisons.length === 1) return describeComparison(comparisons[0]!, allWorlds, rules);
  const rows = comparisons.map(({ agent, against, worlds, difference, verdict }) => [
    agent,
    against,
    worlds < allWorlds ? `first ${withCommas(worlds)}` : 'all',
    formatScore(difference.mean, rules),
    formatInterval(difference, rules),
    verdict === 'better' || verdict === 'worse' ? verdict : DOUBTS[verdict],
  ]);
  const header = ['Agent', 'Against', 'Worlds', 'Lead', 'Paired 95 % interval', 'Verdict'];
  return formatTable([header, ...rows], 'llrrrl');
}

/** What must be known to read the figures rightly, a sentence or two each. */
function notesOn({ worlds, agents, unchargedFaults }: Evaluation, setup: EvalSetup): string[] {
  const { rules, size, source, leftOut = [] } = setup;
  const notes = leftOut.map(
    ({ agent, reason }) => `${agent} does not load, and did not play: ${reason}`,
  );
  for (const { agent, unplayed } of agents.filter((each) => each.unplayed > 0)) {
    notes.push(
      `${agent} was stopped in world ${withCommas(worlds - unplayed)}, after it had hung ${MOST_HANGS} ` +
        `times. Its figures leave out the ${counted(unplayed, 'unplayed world')}.`,
    );
  }
  // These built-in agents make use of the cave's size.
  const informed = [...new Set(setup.agents.filter((agent) => /^(best|cautious)$/i.test(agent)))];
  const hasOthers = setup.agents.some((agent) => !informed.includes(agent));
  // Otherwise every cave is 4 x 4, which any agent may assume.
  const sizeIsNews = size !== undefined || (source === 'files' && rules === 'textbook');
  if (RULES[rules].sizeIsKnown && sizeIsNews && informed.length > 0 && hasOthers) {
    notes.push(
      `${listed(informed)} ${informed.length > 1 ? 'are' : 'is'} told the cave's size, which ` +
        "Holder's simulator keeps from a student's agent. Under --rules uci no agent is told it.",
    );
  }
  if (unchargedFaults > 0) {
    notes.push(
      `Shards of version 0.1 charged nothing for ${counted(unchargedFaults, 'fault')} here. ` +
        'Play them again for scores in which a fault costs what a death costs.',
    );
  }
  return notes;
}

export function formatEvaluation(evaluation: Evaluation, setup: EvalSetup): string {
  const { source, size, tries, seed, review } = setup;
  const rules = RULES[setup.rules];
  const kind = { random: 'random world', files: 'given world', all: 'world' }[source];
  const title =
    counted(evaluation.worlds, kind) +
    (size ? ` of ${size.width} x ${size.height}` : '') +
    (tries > 1 ? `, ${withCommas(tries)} tries each,` : '') +
    ` under ${rules.name} rules. Seed ${seed}.\n`;
  return formatSections(
    title,
    formatAgents(evaluation, tries, rules),
    review && evaluation.agents.map((agent) => describeGap(agent, rules)).join(''),
    evaluation.comparisons.length > 0 && formatComparisons(evaluation, rules),
    formatLines(notesOn(evaluation, setup)),
  );
}

export function evaluationDocument(evaluation: Evaluation, setup: EvalSetup): object {
  const { worlds, comparisons } = evaluation;
  const { rules, seed, tries, leftOut } = setup;
  const agents = evaluation.agents.map((agent) => ({ ...agent, firstFault: undefined }));
  // A script that reads the first agent's score must not be given the second's.
  const first = leftOut?.[0]?.index === 0 ? { agent: leftOut[0].agent } : agents[0];
  const notes = notesOn(evaluation, setup);
  return {
    ...{ rules, seed, worlds, tries, ...first },
    ...((agents.length > 1 || leftOut) && { agents, comparisons }),
    leftOut: leftOut?.map(({ agent, reason }) => ({ agent, reason })),
    ...(notes.length > 0 && { notes }),
  };
}
