import { hasTeams, type Scenario } from '../model/scenario.ts';
import { lineupOf } from '../model/teams.ts';

const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

function nthLabel(index: number, width: number): string {
  if (width === 0) return '';
  return nthLabel(Math.floor(index / SYMBOLS.length), width - 1) + SYMBOLS[index % SYMBOLS.length]!;
}

/**
 * A distinct ASCII label for each robot or team, all of one width: one character for up to 62.
 * Each gets the start of its name if that is free, else the end of it.
 */
export function labelsOf(named: readonly { readonly name: string }[]): string[] {
  let width = 1;
  while (SYMBOLS.length ** width < named.length) width++;
  const plainNames = named.map(({ name }) => name.normalize('NFD').replace(/[^A-Za-z0-9]/g, ''));
  const choices: ((name: string) => string)[] = [
    (name) => name.slice(0, 1).toUpperCase() + name.slice(1, width),
    (name) => /\d+$/.exec(name)?.[0].slice(-width) ?? '',
    (name) => name.slice(0, width).toLowerCase(),
    (name) => name.slice(-width),
  ];
  const labels = named.map(() => '');
  const taken = new Set<string>();
  for (const choose of choices) {
    plainNames.forEach((name, robot) => {
      const label = choose(name);
      if (labels[robot] || label.length !== width || taken.has(label)) return;
      labels[robot] = label;
      taken.add(label);
    });
  }
  let spare = 0;
  const spareLabel = (): string => {
    while (taken.has(nthLabel(spare, width))) spare++;
    return nthLabel(spare++, width);
  };
  return labels.map((label) => label || spareLabel());
}

/** The robots' labels on a map. In a battle of teams, each is its team's label and a number. */
export function mapLabelsOf(scenario: Scenario): string[] {
  if (!hasTeams(scenario)) return labelsOf(scenario.robots);
  const { teams, teamOf } = lineupOf(scenario);
  const labels = labelsOf(teams);
  const digits = teams.reduce((most, { robots }) => Math.max(most, `${robots.length}`.length), 1);
  const counts = teams.map(() => 0);
  return teamOf.map((team) => labels[team]! + `${++counts[team]!}`.padStart(digits, '0'));
}
