import type { Scenario } from '../model/scenario.ts';

const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

function nthLabel(index: number, width: number): string {
  if (width === 0) return '';
  return nthLabel(Math.floor(index / SYMBOLS.length), width - 1) + SYMBOLS[index % SYMBOLS.length]!;
}

/**
 * A distinct ASCII label for each robot, all of one width: one character for up to 62 robots.
 * A robot gets the start of its name if that is free, else the end of it.
 */
export function mapLabelsOf({ robots }: Scenario): string[] {
  let width = 1;
  while (SYMBOLS.length ** width < robots.length) width++;
  const plainNames = robots.map(({ name }) => name.normalize('NFD').replace(/[^A-Za-z0-9]/g, ''));
  const choices: ((name: string) => string)[] = [
    (name) => name.slice(0, 1).toUpperCase() + name.slice(1, width),
    (name) => /\d+$/.exec(name)?.[0].slice(-width) ?? '',
    (name) => name.slice(0, width).toLowerCase(),
    (name) => name.slice(-width),
  ];
  const labels: (string | undefined)[] = robots.map(() => undefined);
  const taken = new Set<string>();
  for (const choose of choices) {
    plainNames.forEach((name, robot) => {
      const label = choose(name);
      if (labels[robot] !== undefined || label.length !== width || taken.has(label)) return;
      labels[robot] = label;
      taken.add(label);
    });
  }
  let spare = 0;
  return labels.map((label) => {
    while (label === undefined) {
      const candidate = nthLabel(spare++, width);
      if (!taken.has(candidate)) label = candidate;
    }
    return label;
  });
}
