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

function isLoadout(loadout: Loadout): boolean {
  const { type, upgrades } = Object(loadout) as Loadout;
  if (!isText(type) || !Array.isArray(upgrades) || upgrades.length > AREAS.length) return false;
  return (
    upgrades.every(isText) &&
    Object.values(SPENT_BY).every((supply) =>
      isWholeBetween(loadout[supply], 0, POWER_LIMITS[supply].most),
    )
  );
}

/** What is wrong with a header that came from a file, if anything. */
export function headerFault({
  scenario,
  seed,
  rules,
  finalTypes,
}: BattleHeader): string | undefined {
  if (!Array.isArray(scenario?.robots) || !scenario.robots.every((robot) => isText(robot?.type))) {
    return 'it has no scenario';
  }
  if (!isWholeBetween(seed, 0, MAX_SEED)) return 'it has no seed';
  if (!isWholeBetween(rules?.lives, 1, LIMITS.lives)) return 'it has no rules';
  if (!Array.isArray(finalTypes) || !finalTypes.every(isText)) return 'it has no finalTypes';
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
    const isOpen = (point: Point): boolean => isCell(point) && !this.#walls?.has(point.x, point.y);
    const isAim = ({ x, y }: Point): boolean => Number.isInteger(x) && Number.isInteger(y);
    const { robot: index, loadout: given } = event as { robot: number; loadout?: Loadout };
    const robot = statusOf(index) === 'field';
    const held = robot ? robots[index]!.loadout : undefined;
    const has = (action: keyof typeof SPENT_BY): boolean => (held?.[SPENT_BY[action]] ?? 0) > 0;
    const loadout = given === undefined ? !held : header.rules.edition === 2025 && isLoadout(given);

    switch (event.type) {
      case 'step':
        return { step: event.step === step + 1 };
      case 'enter':
        return {
          robot: /unplaced|queue/.test(statusOf(event.robot) ?? ''),
          cell: isOpen(event),
          loadout,
        };
      case 'look': {
        const isSeen = (enemy: Point): boolean =>
          isCell(enemy) && Math.abs(enemy.x - event.x) <= 1 && Math.abs(enemy.y - event.y) <= 1;
        const enemies = Array.isArray(event.enemies) && event.enemies.every(isSeen);
        return { robot, cell: isAim(event), 'list of enemies': enemies };
      }
      case 'move':
        return { robot, cell: isOpen(event) };
      case 'fire':
        return {
          robot,
          cell: isAim(event),
          hit: typeof event.hit === 'boolean',
          obstacle: [undefined, 'wall', 'teammate'].includes(event.blockedBy),
          shell: !held || has('fire'),
        };
      case 'kill': {
        const victim = statusOf(event.victim) === 'field';
        const lives = victim && event.lives === robots[event.victim]!.lives - 1;
        return { robot, victim, lives, cell: isCell(event), by: /^(shot|step)$/.test(event.by) };
      }
      case 'upgrade':
        return { robot, 'new type': isText(event.to), loadout };
      case 'say':
        return { robot, text: isText(event.text) };
      case 'send':
        return {
          robot,
          data: hasTeams(header.scenario) && messageDataOf(event.data) !== undefined,
        };
      case 'draw':
        return {
          robot,
          'list of marks': isStoredDrawing(event.marks) && event.marks.every(isCell),
        };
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
        return {
          robot,
          target: statusOf(event.target) === 'field',
          cell: isCell(event),
          by: /^(shot|step)$/.test(event.by),
          cause: /^(aim|hidden|dodge)$/.test(event.cause),
        };
      case 'hide':
        return { robot, use: has('hide') };
      case 'unhide':
        return { robot: robot && robots[index]!.isHidden };
      case 'jump':
        return {
          robot,
          use: has('jump'),
          cell: isOpen(event),
          landed: typeof event.landed === 'boolean',
        };
      case 'scout': {
        const enemies = Array.isArray(event.enemies) && event.enemies.every(isCell);
        return { robot, use: has('scout'), 'list of enemies': enemies };
      }
      case 'track':
        return {
          robot,
          use: has('track'),
          target: statusOf(event.target) === 'field',
          cell: isCell(event),
        };
      case 'self-destruct':
        return {
          robot: held?.shells === 0,
          cell: isCell(event),
          lives: robot && event.lives === robots[index]!.lives - 1,
        };
      default:
        return { type: false };
    }
  }
}
