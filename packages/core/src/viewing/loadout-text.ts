// What a robot of the 2025 edition holds, in the words of a roster.
import type { Loadout } from '../model/equipment.ts';
import type { RobotState } from '../replay/battle-state.ts';
import { counted, listed } from '../support/text.ts';

const USES = ['hide', 'jump', 'scout', 'tracker'] as const;
const MOST_NAMED = 3;

/** The uses that are not yet spent. */
export function usesLeft(loadout: Loadout): { use: (typeof USES)[number]; count: number }[] {
  return USES.map((use) => ({ use, count: loadout[`${use}s`] })).filter(({ count }) => count > 0);
}

/** Such as "7 shells, 2 hides". */
export function describeSupplies(loadout: Loadout): string {
  const uses = usesLeft(loadout).map(({ use, count }) => counted(count, use));
  return [counted(loadout.shells, 'shell'), ...uses].join(', ');
}

/** Such as "7 shells, 2 hides; hidden; tracks Jet". Empty unless it has a loadout and is on the field. */
export function describeCondition(robots: readonly RobotState[], robot: number): string {
  const { loadout, status, isHidden, tracking } = robots[robot]!;
  if (loadout === undefined || status !== 'field') return '';
  const names = tracking.map((each) => robots[each]!).filter((each) => each.status !== 'out');
  const tracked =
    names.length > MOST_NAMED
      ? counted(names.length, 'robot')
      : listed(names.map(({ name }) => name));
  return [describeSupplies(loadout), isHidden && 'hidden', names.length > 0 && `tracks ${tracked}`]
    .filter(Boolean)
    .join('; ');
}

/**
 * A type, shortened until it has at most `most` characters or its upgrades are down to two letters
 * each: `HideBot+LongShotBot`, `Hide+LongShot`, `Hide+Long`, `Hi+Lo`.
 */
export function shortType(robot: Pick<RobotState, 'type' | 'loadout'>, most: number): string {
  const { type, loadout } = robot;
  if (loadout === undefined || type.length <= most) return type;
  if (type === 'GenericRobot') return 'Generic';
  const cut = (part: string, letters: number): string =>
    loadout.upgrades.includes(part)
      ? [...part.replace(/(?<=.)Bot$/, '')].slice(0, letters).join('')
      : part;
  const parts = type.split('+');
  const forms = [Infinity, 4, 2].map((letters) =>
    parts.map((part) => cut(part, letters)).join('+'),
  );
  return forms.find((form) => form.length <= most) ?? forms.at(-1)!;
}
