import type { Lineup } from '@robotwar/core/internal/model';
import type { Style } from '../ui/text.ts';

// Red is kept for kills. These read on dark and on light terminals.
const ROBOT_COLOURS = [
  'cyan',
  'yellow',
  'green',
  'magenta',
  'blueBright',
  'cyanBright',
  'greenBright',
  'magentaBright',
] as const;

/** Teammates share a colour. */
export function colourOf(
  robot: number,
  lineup: Lineup | undefined,
): (typeof ROBOT_COLOURS)[number] {
  return ROBOT_COLOURS[(lineup?.teamOf[robot] ?? robot) % ROBOT_COLOURS.length]!;
}

export const EVENT_STYLES = {
  kill: ['bold', 'red'],
  'self-destruct': ['bold', 'red'],
  miss: 'yellow',
  upgrade: ['bold', 'yellow'],
  enter: 'green',
  say: 'cyan',
  send: 'blueBright',
  fault: 'magenta',
  end: 'bold',
} satisfies Record<string, Style>;
