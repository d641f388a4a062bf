// Slips in a robot's class that no compiler has caught, and that would otherwise fail in silence.
import { ABILITIES } from '../robot/abilities.ts';
import type { Chassis } from './chassis.ts';
import type { RobotType } from '../robot/robot.ts';
import { HOOKS, hooksOf } from './hooks.ts';

/** A field of one of these names would hide what the engine tells the robot, or an action. */
const MEMBERS = 'x y lives kills step width height random view inField say look stepOn move fire';

function refuseAsync(method: unknown, label: string): void {
  if (Object.prototype.toString.call(method) === '[object AsyncFunction]') {
    throw new TypeError(`${label} must not be async: a turn cannot wait`);
  }
}

export function checkClass(type: RobotType, name: string, chassis: Chassis): void {
  const called = hooksOf(chassis);
  HOOKS.forEach((hook, index) => {
    const method: unknown = Reflect.get(type.prototype as object, hook);
    refuseAsync(method, `${name}.${hook}`);
    if (method === undefined || called.includes(hook)) return;
    const ability = Object.keys(ABILITIES)[index];
    throw new TypeError(`${name} has ${hook}() but does not inherit ${ability}`);
  });
}

/** For what only an object shows: its fields. */
export function checkFields(robot: object): void {
  for (const [field, value] of Object.entries(robot)) {
    if ((HOOKS as readonly string[]).includes(field)) refuseAsync(value, field);
    if (field === 'weapon' && Object.hasOwn(Object(value) as object, 'shots')) {
      throw new Error('the field weapon has no effect unless it is static');
    }
    const isInherited = field in Object.getPrototypeOf(robot);
    if (typeof value !== 'function' && isInherited && MEMBERS.split(' ').includes(field)) {
      throw new Error(`the field ${field} hides the robot's built-in ${field}: rename the field`);
    }
  }
}
