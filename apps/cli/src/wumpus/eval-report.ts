import { counted, percent, printable, withCommas } from '@robotwar/core/internal/support';
import { commandLine } from '@robotwar/programs/internal/system';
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
import { formatTable } from '../io/table.ts';
import { evaluationNotes } from './eval-notes.ts';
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
        ...[timeouts, faults, ...(showsUnplayed ? [unplayed] : [])].map((count) =>
          withCommas(count),
        ),
      ];
    });
  const counts = ['Wins', 'Deaths', 'Timeouts', 'Faults', ...(showsUnplayed ? ['Unplayed'] : [])];
  const header = ['Agent', 'Score', 'S.E.', '95 % interval', ...counts];
  return formatTable([header, ...rows], 'l'.padEnd(header.length, 'r'));
}

function describeGap({ agent, gap }: AgentResult, rules: Rules): string {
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

const VERDICTS: Readonly<Record<AgentComparison['verdict'], string>> = {
  better: 'better',
  worse: 'worse',
  'too-close': 'too close to tell',
  incomplete: 'none: the leader was stopped',
};

function formatComparisons({ comparisons, worlds: allWorlds }: Evaluation, rules: Rules): string {
  if (comparisons.length === 1) return describeComparison(comparisons[0]!, allWorlds, rules);
  const rows = comparisons.map(({ agent, against, worlds, difference, verdict }) => [
    agent,
    against,
    worlds < allWorlds ? `first ${withCommas(worlds)}` : 'all',
    formatScore(difference.mean, rules),
    formatInterval(difference, rules),
    VERDICTS[verdict],
  ]);
  const header = ['Agent', 'Against', 'Worlds', 'Lead', 'Paired 95 % interval', 'Verdict'];
  return formatTable([header, ...rows], 'llrrrl');
}

function formatEvaluation(evaluation: Evaluation, setup: EvalSetup): string {
  const { source, size, tries, seed, review } = setup;
  const rules = RULES[setup.rules];
  const kind = { random: 'random world', files: 'given world', all: 'world' }[source];
  const title =
    counted(evaluation.worlds, kind) +
    (size ? ` of ${size.width} x ${size.height}` : '') +
    (tries > 1 ? `, ${withCommas(tries)} tries each,` : '') +
    ` under ${rules.name} rules. Seed ${seed}.\n`;
  const parts = [title, formatAgents(evaluation, setup)];
  if (review) parts.push(evaluation.agents.map((agent) => describeGap(agent, rules)).join(''));
  if (evaluation.comparisons.length > 0) parts.push(formatComparisons(evaluation, rules));
  const notes = evaluationNotes(evaluation, setup);
  if (notes.length > 0) parts.push(notes.map((note) => `${printable(note)}\n`).join(''));
  return parts.join('\n');
}

/** The command that plays a trial's first try again. */
function replayCommand(
  agent: string,
  { world, seed, file, cave }: Trial,
  setup: EvalSetup,
): string {
  const { rules, size, sandbox, source } = setup;
  const words = [
    ...['--rules', rules, '--seed', seed, '--agent', agent],
    ...(size ? ['--size', `${size.width}x${size.height}`] : []),
    ...(cave ? ['--cave', cave] : []),
    ...(sandbox ? ['--sandbox'] : []),
  ];
  if (source !== 'all') return commandLine(['wumpus', 'run', ...(file ? [file] : []), ...words]);
  const numbers = formatWorld(world, 'course').trim().replaceAll('\n', ' ');
  return `echo ${numbers} | ${commandLine(['wumpus', 'run', '-', ...words])}`;
}

function evaluationDocument(evaluation: Evaluation, setup: EvalSetup): object {
  const { worlds, comparisons } = evaluation;
  const { rules, seed, tries, leftOut } = setup;
  const agents = evaluation.agents.map((agent) => ({ ...agent, firstFault: undefined }));
  // A script that reads the first agent's score must not be given the second's.
  const first = leftOut?.[0]?.index === 0 ? { agent: leftOut[0].agent } : agents[0];
  const notes = evaluationNotes(evaluation, setup);
  return {
    ...{ rules, seed, worlds, tries, ...first },
    ...((agents.length > 1 || leftOut) && { agents, comparisons }),
    leftOut: leftOut?.map(({ agent, reason }) => ({ agent, reason })),
    ...(notes.length > 0 && { notes }),
  };
}

export async function reportEvaluation(
  evaluation: Evaluation,
  setup: EvalSetup,
  json?: boolean,
): Promise<void> {
  if (json) await printJson(evaluationDocument(evaluation, setup));
  else await print(formatEvaluation(evaluation, setup));
  for (const { agent, faults, firstFault } of evaluation.agents) {
    if (!firstFault) continue;
    const games = counted(faults, 'game');
    console.error(printable(`warning: ${agent} faulted in ${games}, first: ${firstFault.message}`));
    console.error(printable(`  to see it: ${replayCommand(agent, firstFault.trial, setup)}`));
  }
}
