import type { Odds, Summary } from '@robotwar/core';
import { oddsExperiment, type OddsTally } from '@robotwar/core/internal/contests';
import { chanceInterval, counted, meanInterval, percent } from '@robotwar/core/internal/support';
import { loadRobots } from '@robotwar/programs/internal/loading';
import type { Batch } from '../batch/batch.ts';
import { fileOptions } from '../io/notes.ts';
import { printMessage, printResult } from '../io/output.ts';
import { formatSections, formatTable } from '../io/text.ts';

/** `code` is the fingerprint of the robot files. */
type OddsSetup = Parameters<typeof oddsExperiment>[0] & { sandbox: boolean; code: string };

/** A team, or a robot, which also has upgrades. */
type Side = Omit<Odds['robots'][number], 'upgrades'> & { readonly upgrades?: Summary };

function formatOdds({ seed, battles, steps, robots, teams }: Odds): string {
  const chance = ({ mean }: Summary): string[] => {
    const { low, high } = chanceInterval(mean, battles);
    return [percent(mean), `(${(100 * low).toFixed(1)}-${(100 * high).toFixed(1)})`];
  };
  const average = (summary: Summary): string => {
    const margin = meanInterval(summary, battles).high - summary.mean;
    return summary.mean.toFixed(2) + (battles > 1 ? ` ±${margin.toFixed(2)}` : '');
  };
  function table(title: string, sides: readonly Side[], counts: readonly string[]): string {
    const rows = sides
      .toSorted((a, b) => b.first.mean - a.first.mean)
      .map(({ name, wins, first, kills, lives, upgrades }) => [
        ...[name, ...chance(wins), ...chance(first)],
        ...[kills, lives, upgrades ?? []].flat().map(average),
      ]);
    return formatTable([[title, 'Wins', '', 'First', '', ...counts], ...rows], 'lrlrlrrr');
  }
  return formatSections(
    `Odds from ${counted(battles, 'battle')}, with 95 % intervals. Seed ${seed}.\n` +
      `A battle lasts ${average(steps)} steps on average.\n`,
    teams && table('Team', teams, ['Kills', 'Lives']),
    table('Robot', robots, ['Kills', 'Lives', 'Upgrades']),
    `Wins: it was the only robot${teams ? ' or team' : ''} left. First: it had rank 1, also in a tie or when the steps ran out.\n`,
  );
}

export function oddsBatch(setup: OddsSetup): Batch<readonly string[], OddsTally> {
  const experiment = oddsExperiment(setup);
  return {
    kind: 'odds',
    unit: 'battles',
    setup,
    experiment,
    async load(robotFiles) {
      const robots = await loadRobots(robotFiles, fileOptions(setup.sandbox));
      await robots.prepare(setup.scenario);
      return { play: experiment.player(robots.types), dispose: () => robots.dispose() };
    },
    async report(tally, { json, seconds }) {
      const odds = experiment.summarize(tally);
      const { seed, battles, turns, faults, steps, robots, teams } = odds;
      const document = { seed, battles, turns, faults, seconds, steps, robots, teams };
      await printResult({ json }, document, () => formatOdds(odds));
      const warning = `${counted(faults, 'turn')} ended in a fault. The run command shows why.`;
      if (faults > 0) printMessage(`warning: ${warning}`);
    },
  };
}
