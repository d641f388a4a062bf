export type Coordinate = number | 'random';

export interface ScenarioRobot {
  /** Spelled as its class. */
  readonly type: string;
  readonly name: string;
  readonly x: Coordinate;
  readonly y: Coordinate;
}

/** A rectangle of cells, which includes its four edges. */
export interface Wall {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Team {
  readonly name: string;
  /** Their names. */
  readonly robots: readonly string[];
}

export interface Scenario {
  readonly width: number;
  readonly height: number;
  /** When time is up. */
  readonly steps: number;
  /** In the order of their turns. */
  readonly robots: readonly ScenarioRobot[];
  readonly walls?: readonly Wall[];
  /** A robot in no team is a team of one. */
  readonly teams?: readonly Team[];
}

export function hasTeams({ teams }: Scenario): boolean {
  return Boolean(teams?.length);
}

export function hasWallsOrTeams(scenario: Scenario): boolean {
  return Boolean(scenario.walls?.length) || hasTeams(scenario);
}

/** A larger team takes several lines, since a line's length is limited. */
const NAMES_PER_LINE = 50;

export function formatWall({ left, top, right, bottom }: Wall): string {
  const isOneCell = left === right && top === bottom;
  return isOneCell ? `wall: ${left} ${top}` : `wall: ${left} ${top} to ${right} ${bottom}`;
}

/** The lines of a team, without line breaks. */
export function formatTeam({ name, robots }: Team): string[] {
  const label = /[:=]/.test(name) ? `"${name}"` : quoted(name);
  return Array.from({ length: Math.ceil(robots.length / NAMES_PER_LINE) }, (_, line) => {
    const names = robots.slice(line * NAMES_PER_LINE, (line + 1) * NAMES_PER_LINE);
    return `team ${label}: ${names.map(quoted).join(', ')}`;
  });
}

/** The clean form of a scenario file. */
export function formatScenario(scenario: Scenario): string {
  const { width, height, steps, robots, walls = [], teams = [] } = scenario;
  const lines = [
    `M by N : ${width} ${height}`,
    `steps: ${steps}`,
    ...walls.map(formatWall),
    ...teams.flatMap(formatTeam),
    `robots: ${robots.length}`,
    ...robots.map(({ type, name, x, y }) => `${type} ${quoted(name)} ${x} ${y}`),
  ];
  return `${lines.join('\n')}\n`;
}

function quoted(name: string): string {
  return /[\s,;#/]/.test(name) ? `"${name}"` : name;
}
