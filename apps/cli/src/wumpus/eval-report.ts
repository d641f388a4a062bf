import { counted, printable, withCommas } from '@robotwar/core/internal/support';
import { formatWorld, RULES, type Rules } from '@robotwar/wumpus';
import type {
  AgentComparison,
  AgentResult,
  Estimate,
  Evaluation,
  Trial,
} from '@robotwar/wumpus/internal/analysis';
import { hasPoints } from '@robotwar/wumpus/internal/game';
import { print, printJson } from '../io/stdout.ts';
import { formatTable, percent } from '../io/table.ts';
import { commandLine } from '../io/options.ts';
import type { EvalSetup } from './eval-setup.ts';

/** The course game's score is a share of wins, which needs more decimals than points do. */
function formatScore(score: number, rules: Rules): string {
  return score.toFixed(hasPoints(rules) ? 2 : 4);
}

function formatInterval({ low, high }: Estimate, rules: Rules): string {
  return low === -Infinity
    ? 'unknown'
    : `${formatScore(low, rules)} to ${formatScore(high, rules)}`;
}

function formatAgents({ agents, worlds }: Evaluation, { rules: name, tries }: EvalSetup): string {
  const rules = RULES[name];
  const share = (count: number): string =>
    `${withCommas(count)} (${percent(count / (worlds * tries))})`;
  const rows = agents
    .toSorted((a, b) => b.score.mean - a.score.mean)
    .map(({ agent, score, wins, deaths, timeouts }) => [
      agent,
      formatScore(score.mean, rules),
      worlds > 1 ? formatScore(score.se, rules) : '-',
      formatInterval(score, rules),
      share(wins),
      share(deaths),
      withCommas(timeouts),
    ]);
  const header = ['Agent', 'Score', 'S.E.', '95 % interval', 'Wins', 'Deaths', 'Timeouts'];
  return formatTable([header, ...rows], 'lrrrrrr');
}

function describeGap({ agent, gap }: AgentResult, rules: Rules): string {
  if (!gap) return `${printable(agent)} played no 4 x 4 world that the solver covers.\n`;
  return (
    `${printable(agent)} is ${formatScore(gap.mean, rules)} short of perfect play on ` +
    `${counted(gap.worlds, 'world')} of 4 x 4 (95 % interval: ${formatInterval(gap, rules)}).\n`
  );
}

function describeComparison(comparison: AgentComparison, rules: Rules): string {
  const { difference, verdict } = comparison;
  const [ours, theirs] = [comparison.agent, comparison.against].map(printable);
  const lead = `${difference.mean > 0 ? '+' : ''}${formatScore(difference.mean, rules)}`;
  const evidence = `${lead} a game (paired 95 % interval: ${formatInterval(difference, rules)})`;
  if (verdict !== 'too-close') return `${ours} is ${verdict} than ${theirs}: ${evidence}.\n`;
  return `Too close to tell: against ${theirs}, ${ours} scores ${evidence}.\n`;
}

function formatComparisons({ comparisons }: Evaluation, rules: Rules): string {
  if (comparisons.length === 1) return describeComparison(comparisons[0]!, rules);
  const rows = comparisons.map(({ agent, against, difference, verdict }) => [
    agent,
    against,
    formatScore(difference.mean, rules),
    formatInterval(difference, rules),
    verdict === 'too-close' ? 'too close to tell' : verdict,
  ]);
  const header = ['Agent', 'Against', 'Lead', 'Paired 95 % interval', 'Verdict'];
  return formatTable([header, ...rows], 'llrrl');
}

function formatEvaluation(evaluation: Evaluation, setup: EvalSetup): string {
  const { source, size, tries, seed, review } = setup;
  const rules = RULES[setup.rules];
  const kind = { random: 'random world', files: 'world file', all: 'world' }[source];
  const title =
    counted(evaluation.worlds, kind) +
    (size ? ` of ${size.width} x ${size.height}` : '') +
    (tries > 1 ? `, ${withCommas(tries)} tries each,` : '') +
    ` under ${rules.name} rules. Seed ${seed}.\n`;
  const parts = [title, formatAgents(evaluation, setup)];
  if (review) parts.push(evaluation.agents.map((agent) => describeGap(agent, rules)).join(''));
  if (evaluation.comparisons.length > 0) parts.push(formatComparisons(evaluation, rules));
  return parts.join('\n');
}

/** The command that plays a trial's first try again. */
function replayCommand(agent: string, { world, seed, file }: Trial, setup: EvalSetup): string {
  const { rules, size, sandbox, source } = setup;
  const words = [
    ...['--rules', rules, '--seed', seed, '--agent', agent],
    ...(size ? ['--size', `${size.width}x${size.height}`] : []),
    ...(sandbox ? ['--sandbox'] : []),
  ];
  if (source !== 'all') return commandLine(['wumpus', 'run', ...(file ? [file] : []), ...words]);
  const numbers = formatWorld(world, 'course').trim().replaceAll('\n', ' ');
  return `echo ${numbers} | ${commandLine(['wumpus', 'run', '-', ...words])}`;
}

export async function reportEvaluation(
  evaluation: Evaluation,
  setup: EvalSetup,
  json?: boolean,
): Promise<void> {
  const { worlds, comparisons } = evaluation;
  const { rules, seed, tries } = setup;
  const agents = evaluation.agents.map((agent) => ({ ...agent, firstFault: undefined }));
  const several = agents.length > 1 && { agents, comparisons };
  if (json) await printJson({ rules, seed, worlds, tries, ...agents[0], ...several });
  else await print(formatEvaluation(evaluation, setup));
  for (const { agent, faults, firstFault } of evaluation.agents) {
    if (!firstFault) continue;
    const games = counted(faults, 'game');
    console.error(printable(`warning: ${agent} faulted in ${games}, first: ${firstFault.message}`));
    console.error(printable(`  to see it: ${replayCommand(agent, firstFault.trial, setup)}`));
  }
}
