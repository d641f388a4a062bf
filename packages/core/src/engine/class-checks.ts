// Mistakes in a robot's class that no compiler has caught, and that would otherwise fail in silence.
import { ABILITY_TABLE, ACTIONS, HOOKS } from '../model/actions.ts';
import { ThinkingRobot } from '../robot/abilities.ts';
import type { Chassis } from './chassis.ts';
import type { RobotType } from '../robot/robot.ts';

/** A field of one of these names would hide what the engine tells the robot, or an action. */
const MEMBERS = [
  ...'x y lives kills step width height random view inField shells'.split(' '),
  ...'heldUpgrades knownEnemies freeNeighbours usesLeft'.split(' '),
  // Robots from before the radio may have a field called send.
  ...ACTIONS.filter((action) => action !== 'send'),
];

function refuseAsync(method: unknown, label: string): void {
  if (Object.prototype.toString.call(method) === '[object AsyncFunction]') {
    throw new TypeError(`${label} must not be async: a turn cannot wait`);
  }
}

/** What the first edition allows, and the 2025 edition does not. */
function checkThinker(type: RobotType, name: string, { steps, weapon }: Chassis): void {
  for (const method of ['onThink', 'chooseUpgrade']) {
    refuseAsync(Reflect.get(type.prototype as object, method), `${name}.${method}`);
  }
  const refuse = (what: string): never => {
    throw new TypeError(`${name} is a ThinkingRobot, and in the 2025 edition ${what}`);
  };
  if (steps) refuse('no robot steps on another');
  if (weapon && (weapon.shots !== 1 || weapon.range !== 'neighbours')) {
    refuse('only an upgrade changes a weapon: write a ShootingUpgrade, and name it in startsWith');
  }
  if (Object.hasOwn(type, 'upgrade') && Reflect.get(type, 'upgrade')) {
    refuse('upgrades come from chooseUpgrade(), not from a static upgrade');
  }
}

export function checkClass(type: RobotType, name: string, chassis: Chassis): void {
  if (chassis.thinks) checkThinker(type, name, chassis);
  for (const { hook, ability, chassis: part } of ABILITY_TABLE) {
    const method: unknown = Reflect.get(type.prototype as object, hook);
    refuseAsync(method, `${name}.${hook}`);
    if (method === undefined || chassis[part]) continue;
    throw new TypeError(`${name} has ${hook}() but does not inherit ${ability}`);
  }
}

/** For what only an object shows: its fields. */
export function checkFields(robot: object): void {
  for (const [field, value] of Object.entries(robot)) {
    if ((HOOKS as readonly string[]).includes(field)) refuseAsync(value, field);
    if (field === 'weapon' && Object.hasOwn(Object(value) as object, 'shots')) {
      throw new Error('the field weapon has no effect unless it is static');
    }
    if (field === 'startsWith' && robot instanceof ThinkingRobot) {
      throw new Error('the field startsWith has no effect unless it is static');
    }
    const isInherited = field in Object.getPrototypeOf(robot);
    if (typeof value !== 'function' && isInherited && MEMBERS.includes(field)) {
      throw new Error(`the field ${field} hides the robot's built-in ${field}: rename the field`);
    }
  }
}
