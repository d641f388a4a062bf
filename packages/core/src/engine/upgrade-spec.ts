// Reads an upgrade's class, once, and holds it to the limits of its area.
import { AREAS, PLAIN_POWERS, POWER_LIMITS } from '../model/equipment.ts';
import type { Area, Powers, UpgradeSpec } from '../model/equipment.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { ancestryOf } from '../robot/ancestry.ts';
import { AREA_CLASSES, isUpgradeType, type UpgradeType } from '../robot/upgrades.ts';
import { BUILT_IN_UPGRADES, OFFERED_UPGRADES } from '../robots/built-in-types.ts';
import { listed } from '../support/text.ts';

const POWERS = Object.keys(POWER_LIMITS) as (keyof Powers)[];

function checkPower(name: string, area: Area, field: string, value: unknown): void {
  const allowed = POWERS.filter((power) => POWER_LIMITS[power].area === area);
  const power = allowed.find((each) => each === field);
  if (power === undefined) {
    const rule = `a ${area} upgrade changes only ${listed(allowed)}`;
    throw new TypeError(`${name} sets ${field}, but ${rule}`);
  }
  const { least, most } = POWER_LIMITS[power];
  if (value === PLAIN_POWERS[power] || isWholeBetween(value, least, most)) return;
  throw new TypeError(`${name}.${field} must be a whole number from ${least} to ${most}`);
}

/** Methods and static fields would be passed over in silence. */
function checkMembers(type: UpgradeType, name: string): void {
  for (const ancestor of ancestryOf(type)) {
    const power = POWERS.find((each) => Object.hasOwn(ancestor, each));
    if (power) throw new TypeError(`${name}.${power} has no effect while it is static`);
    const members = Object.getOwnPropertyNames(ancestor.prototype);
    const method = members.find((key) => key !== 'constructor');
    if (method === undefined) continue;
    throw new TypeError(
      `${name} is an upgrade, which has fields only: put ${method}() in a class that extends GenericRobot and has "static startsWith = [${name}]"`,
    );
  }
}

function readUpgrade(type: UpgradeType, name: string): UpgradeSpec {
  if (typeof name !== 'string' || !isWholeBetween(name.length, 1, LIMITS.nameLength)) {
    throw new TypeError(`each upgrade needs a name of 1 to ${LIMITS.nameLength} characters`);
  }
  const area = AREAS.find((each) => type.prototype instanceof AREA_CLASSES[each]);
  if (area === undefined) {
    throw new TypeError(`${name} must extend MovingUpgrade, ShootingUpgrade or SeeingUpgrade`);
  }
  checkMembers(type, name);
  const fields = Object.entries(new type()).filter(([key, to]) => key !== 'area' || to !== area);
  for (const [field, value] of fields) checkPower(name, area, field, value);
  const changed = fields.filter(([field, value]) => value !== PLAIN_POWERS[field as keyof Powers]);
  return { name, area, changes: Object.fromEntries(changed) };
}

const BUILT_IN = new Map(
  Object.entries(BUILT_IN_UPGRADES).map(([name, type]) => [type, readUpgrade(type, name)]),
);

/** The upgrades that a robot starts with. `nameOf` names a user's own. */
export function readUpgrades(
  types: unknown,
  robot: string,
  nameOf: (type: UpgradeType) => string,
): UpgradeSpec[] {
  if (!Array.isArray(types) || !types.every(isUpgradeType)) {
    throw new TypeError(`${robot}.startsWith must be a list of upgrades, like [HideBot]`);
  }
  const upgrades = types.map((type) => BUILT_IN.get(type) ?? readUpgrade(type, nameOf(type)));
  for (const area of AREAS) {
    const names = upgrades.filter((each) => each.area === area).map(({ name }) => name);
    if (names.length < 2) continue;
    const rule = `a robot holds one ${area} upgrade`;
    throw new TypeError(`${robot} starts with ${listed(names)}, but ${rule}`);
  }
  return upgrades;
}

/** The seven that a kill offers. */
export const OFFERED = Object.values(OFFERED_UPGRADES).map((type) => BUILT_IN.get(type)!);

/** The names on offer, by an `Equipment`'s taken areas. */
export const OFFERS = Array.from({ length: 1 << AREAS.length }, (_, taken) =>
  OFFERED.filter(({ area }) => !(taken & (1 << AREAS.indexOf(area)))).map(({ name }) => name),
);
