import { LIMITS } from './limits.ts';
import type { Scenario, Team } from './scenario.ts';

/** What a teammate sent by radio. */
export interface Message {
  /** The sender's name. */
  readonly from: string;
  readonly data: readonly number[];
}

/** A copy of what a robot wants to send; undefined if the radio cannot carry it. */
export function messageDataOf(value: unknown): number[] | undefined {
  if (!Array.isArray(value) || value.length > LIMITS.messageLength) return undefined;
  const data = Array.from(value as number[]);
  // Adding 0 turns -0 into 0, as a replay or another language would.
  return data.every(Number.isFinite) ? data.map((number) => number + 0) : undefined;
}

export interface Lineup {
  /** The scenario's teams, then a team of one for each other robot, under its name. */
  readonly teams: readonly Team[];
  /** By robot, the index of its team. */
  readonly teamOf: readonly number[];
}

export function lineupOf({ robots, teams: declared = [] }: Scenario): Lineup {
  const teams = [...declared];
  const byName = new Map(teams.flatMap((team, index) => team.robots.map((name) => [name, index])));
  const teamOf = robots.map(({ name }) => {
    return byName.get(name) ?? teams.push({ name, robots: [name] }) - 1;
  });
  return { teams, teamOf };
}
