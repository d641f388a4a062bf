import { BattleState } from './battle-state.ts';
import { AREAS, POWER_LIMITS, SPENT_BY, type Loadout } from '../model/equipment.ts';
import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import type { Point } from '../model/offsets.ts';
import { hasTeams } from '../model/scenario.ts';
import { messageDataOf } from '../model/teams.ts';
import { WallMap } from '../model/walls.ts';
import { isStoredDrawing } from '../support/drawing.ts';
import { MAX_SEED } from '../support/random.ts';
import { hasSoundLists, scenarioProblems } from '../scenario/scenario-problems.ts';

const isText = (value: unknown): boolean => typeof value === 'string';
const isListOf = <Item>(list: readonly Item[], isRight: (item: Item) => boolean): boolean =>
  Array.isArray(list) && list.every(isRight);

function isLoadout(loadout: Loadout): boolean {
  const { type, upgrades } = Object(loadout) as Loadout;
  if (!isText(type) || !isListOf(upgrades, isText) || upgrades.length > AREAS.length) return false;
  return Object.values(SPENT_BY).every((supply) =>
    isWholeBetween(loadout[supply], 0, POWER_LIMITS[supply].most),
  );
}

/** What is wrong with a header that came from a file, if anything. */
export function headerFault(header: BattleHeader): string | undefined {
  const { scenario, seed, rules, finalTypes } = header;
  if (!isListOf(scenario?.robots, (robot) => isText(robot?.type))) return 'it has no scenario';
  if (!isWholeBetween(seed, 0, MAX_SEED)) return 'it has no seed';
  if (!isWholeBetween(rules?.lives, 1, LIMITS.lives)) return 'it has no rules';
  if (!isListOf(finalTypes, isText)) return 'it has no finalTypes';
  if (!hasSoundLists(scenario)) return 'its walls or teams are not lists';
  return scenarioProblems(scenario)[0]?.message;
}

/** Checks events from a file, so that a view can trust them as it trusts the engine's. */
export class EventChecker {
  readonly #state: BattleState;
  readonly #walls: WallMap | undefined;

  constructor(header: BattleHeader) {
    this.#state = new BattleState(header);
    this.#walls = WallMap.of(header.scenario);
  }

  get hasEnded(): boolean {
    return this.#state.end !== undefined;
  }

  /** What is wrong with the next event, if anything. */
  faultOf(value: unknown): string | undefined {
    if (this.hasEnded) return "it comes after the battle's end";
    const event = (value ?? {}) as BattleEvent;
    const field = Object.entries(this.#fieldsOf(event)).find(([, isRight]) => !isRight)?.[0];
    if (field !== undefined) return `its ${field} is missing or does not fit the battle`;
    this.#state.apply(event);
    return undefined;
  }

  /** Whether each field of the event is right. */
  #fieldsOf(event: BattleEvent): Record<string, boolean> {
    const { robots, step, header } = this.#state;
    const { width, height } = header.scenario;
    const statusOf = (robot: number): string | undefined =>
      Number.isInteger(robot) ? robots[robot]?.status : undefined;
    const isCell = (point: Point): boolean =>
      isWholeBetween(point?.x, 0, width - 1) && isWholeBetween(point.y, 0, height - 1);
    // The fields that several kinds of event share.
    const given = event as Point & { robot: number; target: number; by: string; loadout?: Loadout };
    const { x, y, robot: index } = given;
    const cell = isCell(given);
    const isOpen = cell && !this.#walls?.has(x, y);
    const isAim = Number.isInteger(x) && Number.isInteger(y);
    const robot = statusOf(index) === 'field';
    const target = statusOf(given.target) === 'field';
    const by = given.by === 'shot' || given.by === 'step';
    const held = robot ? robots[index]!.loadout : undefined;
    const use = (held?.[SPENT_BY[event.type as keyof typeof SPENT_BY]] ?? 0) > 0;
    const is2025 = header.rules.edition === 2025;
    const loadout = given.loadout === undefined ? !held : is2025 && isLoadout(given.loadout);

    switch (event.type) {
      case 'step':
        return { step: event.step === step + 1 };
      case 'enter':
        return { robot: /unplaced|queue/.test(statusOf(index) ?? ''), cell: isOpen, loadout };
      case 'look': {
        const isSeen = (enemy: Point): boolean =>
          isCell(enemy) && Math.abs(enemy.x - x) <= 1 && Math.abs(enemy.y - y) <= 1;
        return { robot, cell: isAim, 'list of enemies': isListOf(event.enemies, isSeen) };
      }
      case 'move':
        return { robot, cell: isOpen };
      case 'fire': {
        const hit = typeof event.hit === 'boolean';
        const obstacle = [undefined, 'wall', 'teammate'].includes(event.blockedBy);
        return { robot, cell: isAim, hit, obstacle, shell: !held || use };
      }
      case 'kill': {
        const victim = statusOf(event.victim) === 'field';
        const lives = victim && event.lives === robots[event.victim]!.lives - 1;
        return { robot, victim, lives, cell, by };
      }
      case 'upgrade':
        return { robot, 'new type': isText(event.to), loadout };
      case 'say':
        return { robot, text: isText(event.text) };
      case 'send':
        return { robot, data: hasTeams(header.scenario) && Boolean(messageDataOf(event.data)) };
      case 'draw':
        return { robot, 'list of marks': isStoredDrawing(event.marks, isCell) };
      case 'fault':
        return { robot, message: isText(event.message) };
      case 'end': {
        const left = this.#state.result().teams?.filter(({ lives }) => lives > 0);
        const winningTeam = left && (left.length === 1 ? left[0]!.name : null);
        const withoutWinner = winningTeam ? 'last-team' : 'time-up';
        return {
          'count of steps': event.steps === step,
          winner: event.winner === null || /field|queue/.test(statusOf(event.winner) ?? ''),
          'winning team': event.winningTeam === winningTeam,
          reason: event.reason === (event.winner === null ? withoutWinner : 'last-robot'),
        };
      }
      case 'miss':
        return { robot, target, cell, by, cause: /^(aim|hidden|dodge)$/.test(event.cause) };
      case 'hide':
        return { robot, use };
      case 'unhide':
        return { robot: robot && robots[index]!.isHidden };
      case 'jump':
        return { robot, use, cell: isOpen, landed: typeof event.landed === 'boolean' };
      case 'scout':
        return { robot, use, 'list of enemies': isListOf(event.enemies, isCell) };
      case 'track':
        return { robot, use, target, cell };
      case 'self-destruct': {
        const lives = robot && event.lives === robots[index]!.lives - 1;
        return { robot: held?.shells === 0, cell, lives };
      }
      default:
        return { type: false };
    }
  }
}
