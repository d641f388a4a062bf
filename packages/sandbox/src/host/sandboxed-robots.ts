import { InputError, type RobotTypes, type Scenario } from '@robotwar/core';
import type { Locate } from '@robotwar/core/internal/engine';
import { withCommas } from '@robotwar/core/internal/support';
import type { Program } from '../program/program.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { LoadedProgram } from './loaded-program.ts';
import { Machine } from './machine.ts';
import { locateRequest, RobotSandbox } from './robot-sandbox.ts';
import { Remotes } from '../remote/remotes.ts';
import { standIns } from '../remote/stand-ins.ts';

/** The robot types of one file. Give `types` and `locate` to a `Battle`, one battle at a time. */
export interface RobotFile {
  readonly types: RobotTypes;
  readonly locate: Locate;
  /** Gets ready for the scenario's robots of these types. One robot needs no preparing. */
  prepare(scenario: Scenario): Promise<void>;
}

/** How many of a scenario's robots have one of the types. Refuses more than `most`. */
export function countRobots(
  scenario: Scenario,
  types: RobotTypes,
  path: string,
  most: number,
): number {
  const seats = scenario.robots.filter(({ type }) => Object.hasOwn(types, type)).length;
  if (seats <= most) return seats;
  const message = `the scenario has ${withCommas(seats)} robots from this file, and the limit is ${most}`;
  throw new InputError(path, [{ severity: 'error', message }]);
}

/** Loads a program's robot types, to run metered and apart. Throws an `InputError`. */
export async function sandboxedRobots(program: Program): Promise<RobotFile> {
  const [machine, script] = await Promise.all([Machine.create(), import('embedded:robot')]);
  const loaded = new LoadedProgram(program, machine);
  const remotes = new Remotes();
  const types = loaded.load(script.default, (described) => standIns(described, remotes));
  await remotes.provide(1, () => new RobotSandbox(loaded, machine));
  return {
    types,
    locate: locateRequest,
    async prepare(scenario) {
      const seats = countRobots(scenario, types, program[0]!.path, SANDBOX_LIMITS.robots);
      await remotes.provide(seats, async () => new RobotSandbox(loaded, await Machine.create()));
    },
  };
}
