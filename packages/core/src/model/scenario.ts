export type Coordinate = number | 'random';

export interface ScenarioRobot {
  /** Spelled as its class. */
  readonly type: string;
  readonly name: string;
  readonly x: Coordinate;
  readonly y: Coordinate;
}

export interface Scenario {
  readonly width: number;
  readonly height: number;
  /** When time is up. */
  readonly steps: number;
  /** In the order of their turns. */
  readonly robots: readonly ScenarioRobot[];
}

/** The clean form of a scenario file. */
export function formatScenario({ width, height, steps, robots }: Scenario): string {
  const lines = robots.map(({ type, name, x, y }) => `${type} ${quoted(name)} ${x} ${y}\n`);
  return `M by N : ${width} ${height}\nsteps: ${steps}\nrobots: ${robots.length}\n${lines.join('')}`;
}

function quoted(name: string): string {
  return /[\s,;#/]/.test(name) ? `"${name}"` : name;
}
