import type { RulesName, Size } from '@robotwar/wumpus';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeBetween } from '../io/options.ts';

// Spelled out here, since the package must not be loaded just to list the commands.
const RULES_NAMES: readonly RulesName[] = ['course', 'textbook', 'uci'];

export const DEFAULT_RULES: RulesName = 'course';
export const DEFAULT_AGENT = 'best';
export const AGENT_HELP = 'best, cautious, random or a file';

export interface WorldOptions {
  readonly rules?: RulesName;
  readonly size?: Size;
  readonly seed?: number;
  /** Which of a file's caves, from 1. */
  readonly cave?: number;
}

export interface AgentOptions {
  readonly agent?: string;
  readonly sandbox?: boolean;
}

function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?$/i.exec(text) ?? [];
  if (width === undefined) throw new InvalidArgumentError('Give N or WxH, such as 6 or 7x5.');
  return { width: Number(width), height: Number(height) };
}

export function rulesOption(fallback = `the file's own, else ${DEFAULT_RULES}`): Option {
  return new Option('--rules <name>', `the rule set; by default ${fallback}`).choices(RULES_NAMES);
}

export function sizeOption(): Option {
  return new Option('--size <n>', 'the size of a random cave: N or WxH').argParser(parseSize);
}

export function sandboxOption(): Option {
  return new Option('--sandbox', 'run an agent file metered, without access to your machine');
}

export function caveOption(fallback: string): Option {
  return new Option(
    '--cave <n>',
    `which cave of a file with several (default: ${fallback})`,
  ).argParser(wholeBetween(1, 100_000));
}

/** Adds the optional world file, `--cave`, `--rules` and `--size`. */
export function addWorldArgument(command: Command): Command {
  return command
    .argument('[file]', 'a world file (default: a random cave); - reads standard input')
    .addOption(caveOption('the first'))
    .addOption(rulesOption())
    .addOption(sizeOption());
}
