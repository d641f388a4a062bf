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

export function colourOf(robot: number): (typeof ROBOT_COLOURS)[number] {
  return ROBOT_COLOURS[robot % ROBOT_COLOURS.length]!;
}

export const EVENT_STYLES = {
  kill: ['bold', 'red'],
  'self-destruct': ['bold', 'red'],
  miss: 'yellow',
  upgrade: ['bold', 'yellow'],
  enter: 'green',
  say: 'cyan',
  fault: 'magenta',
  end: 'bold',
} satisfies Record<string, Style>;
