import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { MAX_SEED, withCommas } from '@robotwar/core/internal/support';
import { EXAMPLE_ARENAS, EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { InvalidArgumentError, Option } from 'commander';

/** A parser for an option's value. */
export function wholeBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
    if (isWholeBetween(value, least, most)) return value;
    throw new InvalidArgumentError(
      `Give a whole number from ${withCommas(least)} to ${withCommas(most)}.`,
    );
  };
}

/** The parser of an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function drawSeed(): number {
  return Math.floor(Math.random() * 1_000_000_000);
}

export function seedOption(): Option {
  return new Option(
    '--seed <n>',
    'makes the result repeatable (default: drawn and printed)',
  ).argParser(wholeBetween(0, MAX_SEED));
}

export function livesOption(): Option {
  return new Option('--lives <n>', 'lives of each robot (default: 3)').argParser(
    wholeBetween(1, LIMITS.lives),
  );
}

export function arenaOption(): Option {
  const examples = [...EXAMPLE_ARENAS.keys()].map((name) => EXAMPLE_PREFIX + name).join(', ');
  return new Option(
    '--arena <file>',
    `a scenario that gives the field, the walls, the steps and the positions, or ${examples}`,
  );
}

export function teamOption(): Option {
  return new Option('--team <n>', 'each side is a team of n copies of its robot').argParser(
    wholeBetween(1, LIMITS.team),
  );
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON document and nothing else');
}

/** The end of a `--help` text: arguments, and what each example does. */
export function examplesHelp(examples: Readonly<Record<string, string>>): string {
  const lines = Object.entries(examples).map(
    ([words, purpose]) => `  ${`robotwar ${words}`.trim()}\n      ${purpose}`,
  );
  return `\nExamples:\n${lines.join('\n')}`;
}
