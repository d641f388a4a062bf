import * as core from '@robotwar/core';
import type { RobotTypes, Scenario } from '@robotwar/core';
import type { Locate } from '@robotwar/core/internal/engine';
import { robotApi } from '@robotwar/core/internal/robots';
import { inputError, withCommas } from '@robotwar/core/internal/support';
import { noRobotIn } from '../program/exported-robots.ts';
import type { Program } from '../program/program.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { LoadedProgram, type Metered, type ProgramImage } from './loaded-program.ts';
import { MachinePool } from './machine-pool.ts';
import { locateRequest, RobotSandbox } from './robot-sandbox.ts';
import { Remotes } from '../remote/remotes.ts';
import { standIns } from '../remote/stand-ins.ts';

/** The robot types of one file. Give `types` and `locate` to a `Battle`, one battle at a time. */
export interface RobotFile extends Metered {
  readonly image: ProgramImage;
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
  throw inputError(path, message);
}

export interface SandboxOptions {
  /** Shared with other files. Its owner reserves a machine for every robot of a battle. */
  readonly pool?: MachinePool;
  /** From an earlier load of the same program, which is then not run again. */
  readonly image?: ProgramImage;
}

/** Each battle copies the guest's memory. Leaving out what few robots use takes a tenth off `mark`. */
function scriptFor(program: Program): Promise<{ default: string }> {
  const rest = Object.keys(core).filter((name) => !(name in robotApi));
  // With these, code holds the library as an object, and can compute any name.
  const signs = [...rest, '_interopRequire', '_createStarExport'];
  const mayUseRest = program.some(
    ({ code, text }) => text.includes('require') || signs.some((sign) => code.includes(sign)),
  );
  return mayUseRest ? import('embedded:whole-robot') : import('embedded:robot');
}

/** Loads a program's robot types, to run metered and apart. Throws an `InputError`. */
export async function sandboxedRobots(
  program: Program,
  { pool = new MachinePool(), image }: SandboxOptions = {},
): Promise<RobotFile> {
  const [machine, script] = await Promise.all([pool.spare(), scriptFor(program)]);
  const loaded = new LoadedProgram(program, 'robot');
  const remotes = new Remotes();
  const typesIn = (found: unknown): RobotTypes => {
    if (Array.isArray(found) && found.length === 0) throw noRobotIn(program);
    return standIns(found, remotes);
  };
  const types = image
    ? typesIn((loaded.image = image).found)
    : loaded.load(machine, script.default, typesIn);
  const newSandbox = (): RobotSandbox => new RobotSandbox(loaded, pool);
  remotes.provide(1, newSandbox);
  return {
    types,
    image: loaded.image,
    locate: locateRequest,
    fuelBurnt: () => loaded.fuelBurnt,
    async prepare(scenario) {
      const seats = countRobots(scenario, types, program[0]!.path, SANDBOX_LIMITS.robots);
      await pool.reserve(seats);
      remotes.provide(seats, newSandbox);
    },
  };
}
