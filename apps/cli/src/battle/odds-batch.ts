import type { Odds, Scenario, Summary } from '@robotwar/core';
import { oddsExperiment, type OddsTally } from '@robotwar/core/internal/contests';
import { chanceInterval, counted, meanInterval, percent } from '@robotwar/core/internal/support';
import { loadRobots } from '@robotwar/programs/internal/loading';
import type { BatchKind } from '../batch/batch-kind.ts';
import { printingNotes } from '../io/notes.ts';
import { print, printJson } from '../io/stdout.ts';
import { formatTable } from '../io/table.ts';

interface OddsSetup {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly lives: number;
  readonly sandbox: boolean;
  /** The fingerprint of the robot files. */
  readonly code: string;
}

function formatOdds({ seed, battles, steps, robots, teams }: Odds): string {
  const chance = ({ mean }: Summary): string[] => {
    const { low, high } = chanceInterval(mean, battles);
    return [percent(mean), `(${(100 * low).toFixed(1)}-${(100 * high).toFixed(1)})`];
  };
  const average = (summary: Summary): string => {
    const margin = meanInterval(summary, battles).high - summary.mean;
    return summary.mean.toFixed(2) + (battles > 1 ? ` ±${margin.toFixed(2)}` : '');
  };
  const rows = robots
    .toSorted((a, b) => b.first.mean - a.first.mean)
    .map(({ name, wins, first, kills, lives, upgrades }) => [
      ...[name, ...chance(wins), ...chance(first)],
      ...[kills, lives, upgrades].map(average),
    ]);
  const teamRows = teams
    ?.toSorted((a, b) => b.first.mean - a.first.mean)
    .map(({ name, wins, first, kills, lives }) => [
      name,
      ...chance(wins),
      ...chance(first),
      ...[kills, lives].map(average),
    ]);
  const teamTable = teamRows
    ? `${formatTable([['Team', 'Wins', '', 'First', '', 'Kills', 'Lives'], ...teamRows], 'lrlrlrr')}\n`
    : '';
  return (
    `Odds from ${counted(battles, 'battle')}, with 95 % intervals. Seed ${seed}.\n` +
    `A battle lasts ${average(steps)} steps on average.\n\n` +
    teamTable +
    formatTable(
      [['Robot', 'Wins', '', 'First', '', 'Kills', 'Lives', 'Upgrades'], ...rows],
      'lrlrlrrr',
    ) +
    `\nWins: the sole survivor${teams ? ', or the last team left' : ''}. First: rank 1, also at time-up and in a tie.\n`
  );
}

async function reportOdds(odds: Odds, seconds: number, json?: boolean): Promise<void> {
  const { seed, battles, turns, faults, steps, robots, teams } = odds;
  if (json) await printJson({ seed, battles, turns, faults, seconds, steps, robots, teams });
  else await print(formatOdds(odds));
  if (faults > 0)
    console.error(`warning: ${counted(faults, 'turn')} ended in a fault; run shows why.`);
}

export const oddsBatch: BatchKind<OddsSetup, { robotFiles: readonly string[] }, OddsTally> = {
  name: 'odds',
  unit: 'battles',
  open(setup) {
    const experiment = oddsExperiment(setup);
    return {
      experiment,
      async load({ robotFiles }) {
        const robots = await loadRobots(robotFiles, { ...printingNotes(), sandbox: setup.sandbox });
        await robots.prepare(setup.scenario);
        return { play: experiment.player(robots.types), dispose: () => robots.dispose() };
      },
      report: (tally, { json, seconds }) => reportOdds(experiment.summarize(tally), seconds, json),
    };
  },
};
