import { inherit, Robot, ThinkingRobot } from '@robotwar/core';
import type { RobotType, RobotTypes, UpgradeType } from '@robotwar/core';
import { hooksOf, TypeSpecs } from '@robotwar/core/internal/engine';
import { ABILITY_TABLE, AREAS, isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import type { UpgradeSpec } from '@robotwar/core/internal/model';
import { ABILITIES, AREA_CLASSES, type Controls } from '@robotwar/core/internal/robot';
import { BUILT_IN_UPGRADES, robotApi } from '@robotwar/core/internal/robots';
import { listed } from '@robotwar/core/internal/support';
import { ancestorNames, readNames } from '../program/ancestor-names.ts';
import type { TypeDescription } from '../program/exported-robots.ts';
import type { Remote, Remotes } from './remotes.ts';

const realAncestors = new WeakMap<RobotType, readonly string[]>();

/** The names of a loaded type's ancestors, nearest first. For a stand-in, those of the real class. */
export function buildsOn(type: RobotType): readonly string[] {
  return realAncestors.get(type) ?? ancestorNames(type, robotApi);
}

/** The description comes from code that nobody has checked. */
function readDescription(claimed: unknown): TypeDescription {
  const given = Object(claimed) as TypeDescription;
  const { name, weapon, thinks, startsWith } = given;
  if (typeof name !== 'string' || !isWholeBetween(name.length, 1, LIMITS.nameLength)) {
    throw new Error(`each robot type needs a name of 1 to ${LIMITS.nameLength} characters`);
  }
  const chassis = { weapon: weapon ?? null, thinks: thinks === true, startsWith: startsWith ?? [] };
  return { ...given, ...chassis, buildsOn: readNames(given.buildsOn) };
}

/** A class for a described upgrade, or a built-in one's name. The engine then checks it as any other. */
function upgradeFor(claimed: UpgradeSpec | string): UpgradeType {
  if (typeof claimed === 'string') {
    if (Object.hasOwn(BUILT_IN_UPGRADES, claimed)) return BUILT_IN_UPGRADES[claimed]!;
    throw new Error(`there is no built-in upgrade "${claimed}"`);
  }
  const { name, area, changes } = Object(claimed) as UpgradeSpec;
  if (!AREAS.includes(area)) throw new Error(`an upgrade's area is ${listed(AREAS, 'or')}`);
  const upgrade = class extends (AREA_CLASSES[area] as unknown as new () => object) {
    constructor() {
      super();
      Object.assign(this, changes);
    }
  };
  return Object.defineProperty(upgrade, 'name', { value: name }) as unknown as UpgradeType;
}

const playTurn = (remote: Remote, controls: Controls): void => remote.playTurn(controls);

function standInFor(type: TypeDescription, remotes: Remotes): RobotType {
  const abilities = ABILITY_TABLE.filter(({ chassis }) => type[chassis]).map(
    ({ ability }) => ABILITIES[ability],
  );
  const [first = Robot, ...others] = type.thinks ? [ThinkingRobot, ...abilities] : abilities;
  const standIn = class extends (inherit(first, ...others) as unknown as RobotType) {
    chooseUpgrade(offered: readonly string[]): unknown {
      return remotes.call(this, type, (remote, controls) => remote.choose(offered, controls));
    }
  };
  // Its first hook plays the whole turn, since each call of a remote is costly.
  hooksOf(type).forEach((hook, place) => {
    function value(this: object): void {
      if (place === 0) remotes.call(this, type, playTurn);
    }
    Object.defineProperty(standIn.prototype, hook, { value });
  });
  realAncestors.set(standIn, type.buildsOn);
  const { name, weapon, thinks, startsWith, upgrade } = type;
  return Object.defineProperties(standIn, {
    name: { value: name },
    weapon: { value: weapon },
    startsWith: {
      value: thinks && Array.isArray(startsWith) ? startsWith.map(upgradeFor) : startsWith,
    },
    upgrade: { value: upgrade, writable: true },
  });
}

/** Classes that the engine plays like any other, and that pass each turn on to a remote. */
export function standIns(claimed: unknown, remotes: Remotes): RobotTypes {
  const described = Array.isArray(claimed) ? claimed.map(readDescription) : [];
  const all = Object.fromEntries(described.map((type) => [type.name, standInFor(type, remotes)]));
  if (Object.keys(all).length < described.length) throw new Error('two robot types share a name');
  const specs = new TypeSpecs(all);
  for (const [name, type] of Object.entries(all)) {
    Object.assign(type, { upgrade: specs.named(name).upgrade?.type });
  }
  const exported = described.filter(({ hidden }) => !hidden);
  if (exported.length === 0) throw new Error('it names no robot type');
  return Object.fromEntries(exported.map(({ name }) => [name, all[name]!]));
}
