import type { BattleEvent, BattleHeader } from '../model/events.ts';
import { SPENT_BY, type Loadout } from '../model/equipment.ts';
import { KILLS_TO_UPGRADE, loseLife, scoreKill, scoreUpgrade } from '../model/rules.ts';
import type { RobotCounts } from '../model/rules.ts';
import { withStandings, type BattleResult } from '../model/standings.ts';
import type { Mark } from '../support/drawing.ts';

export interface RobotState extends RobotCounts {
  readonly name: string;
  type: string;
  status: 'unplaced' | 'field' | 'queue' | 'out';
  /** Where it stands, or last stood. */
  x: number;
  y: number;
  /** Only in the 2025 edition. */
  loadout: Loadout | undefined;
  isHidden: boolean;
  /** The robots that carry its trackers. */
  tracking: readonly number[];
  /** What it last drew. */
  marks: readonly Mark[];
}

/** A battle at one moment, as its events tell it. Live battles and replays look the same here. */
export class BattleState {
  step = 0;
  robots: RobotState[];
  /** The robots that wait to re-enter, the next one first. */
  queue = new Set<number>();
  end: Extract<BattleEvent, { type: 'end' }> | undefined;
  private eliminations = 0;

  constructor(readonly header: BattleHeader) {
    const { lives } = header.rules;
    this.robots = header.scenario.robots.map(({ name, type }) => ({
      name,
      type,
      status: 'unplaced',
      x: 0,
      y: 0,
      lives,
      kills: 0,
      progress: 0,
      upgrades: 0,
      faults: 0,
      eliminated: 0,
      loadout: undefined,
      isHidden: false,
      tracking: [],
      marks: [],
    }));
  }

  apply(event: BattleEvent): void {
    if (event.type === 'step') this.step = event.step;
    else if (event.type === 'end') this.end = event;
    else this.#applyToRobot(event, this.robots[event.robot]!);
  }

  clone(): BattleState {
    const robots = this.robots.map((robot) => ({ ...robot }));
    return Object.assign(new BattleState(this.header), this, {
      robots,
      queue: new Set(this.queue),
    });
  }

  /** The kills made and needed for a robot's upgrade; undefined if it has none to count towards. */
  upgradeProgress(robot: RobotState): { made: number; needed: number } | undefined {
    if (robot.loadout || this.header.finalTypes.includes(robot.type)) return undefined;
    return { made: Math.min(robot.progress, KILLS_TO_UPGRADE), needed: KILLS_TO_UPGRADE };
  }

  /** The standings as they are now. */
  result(): BattleResult {
    const { header, robots, step: steps } = this;
    const { reason = 'cut-off', winner, winningTeam } = this.end ?? {};
    const name = robots[winner ?? -1]?.name ?? null;
    const outcome = { seed: header.seed, steps, reason, winner: name, winningTeam } as const;
    return withStandings(outcome, header.scenario, robots);
  }

  #applyToRobot(event: BattleEvent, robot: RobotState): void {
    if (robot.loadout && event.type in SPENT_BY) {
      const supply = SPENT_BY[event.type as keyof typeof SPENT_BY];
      robot.loadout = { ...robot.loadout, [supply]: Math.max(0, robot.loadout[supply] - 1) };
    }
    const hasLanded = event.type === 'jump' && event.landed;
    if (event.type === 'enter' || event.type === 'move' || hasLanded) {
      robot.x = event.x;
      robot.y = event.y;
    }
    switch (event.type) {
      case 'enter':
        robot.status = 'field';
        robot.loadout = event.loadout;
        robot.type = event.loadout?.type ?? event.as ?? robot.type;
        this.queue.delete(event.robot);
        break;
      case 'upgrade':
        robot.type = event.to;
        robot.loadout = event.loadout;
        scoreUpgrade(robot);
        break;
      case 'kill':
        scoreKill(robot);
        return this.#destroy(event.victim);
      case 'self-destruct':
        return this.#destroy(event.robot);
      case 'hide':
      case 'unhide':
        robot.isHidden = event.type === 'hide';
        break;
      case 'fault':
        // A referee's finding does not end the turn.
        if (!event.finding) robot.faults++;
        break;
      case 'draw':
        robot.marks = event.marks;
        break;
      case 'track':
        robot.tracking = [...new Set([...robot.tracking, event.target])];
    }
  }

  #destroy(index: number): void {
    const robot = this.robots[index]!;
    robot.isHidden = false;
    if (robot.tracking.length > 0) robot.tracking = [];
    robot.status = loseLife(robot, this.eliminations) ? 'queue' : 'out';
    if (robot.status === 'queue') this.queue.add(index);
    else this.eliminations++;
  }
}
