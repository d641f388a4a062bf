import { Allow } from './turn-budget.ts';
import type { TypeSpec } from './type-spec.ts';
import type { Controls } from '../robot/controls.ts';
import type { Engine } from './engine.ts';
import {
  describeThrown,
  illegalFire,
  illegalLook,
  illegalMove,
  illegalSay,
  illegalStep,
} from './faults.ts';
import { Cell, type Field } from '../field/field.ts';
import type { EventLog } from './event-log.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { Random } from '../support/random.ts';
import type { Hooks } from './hooks.ts';
import { checkFields } from './class-checks.ts';
import { shorten } from '../support/text.ts';
import { unpackView, NOTHING_SEEN, viewAround, type View } from '../robot/view.ts';

/** One robot's place in a battle. It holds the robot's state and referees what the robot asks. */
export class Combatant implements Controls {
  robot: object | undefined = undefined;
  x = 0;
  y = 0;
  /** The same place, as an index into the field's cells. */
  cell = 0;
  lives = 0;
  kills = 0;
  /** Kills since the last upgrade. */
  progress = 0;
  upgrades = 0;
  faults = 0;
  /** 1 for the first robot to lose its last life, 2 for the next; 0 while alive. */
  eliminated = 0;
  allowance = 0;
  private lastView: View = NOTHING_SEEN;
  log: EventLog | undefined = undefined;
  random = new Random(0);
  /** The neighbours in the engine's list of robots on the field. */
  next: Combatant | undefined = undefined;
  previous: Combatant | undefined = undefined;
  spec: TypeSpec;
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly engine: Engine,
    readonly field: Field,
    readonly index: number,
    readonly name: string,
    private readonly starter: TypeSpec,
  ) {
    this.spec = starter;
    this.width = field.width;
    this.height = field.height;
  }

  get battleId(): number {
    return this.engine.battleId;
  }

  get step(): number {
    return this.engine.step;
  }

  get view(): View {
    return this.allowance & Allow.hasLooked ? this.lastView : NOTHING_SEEN;
  }

  get maySay(): boolean {
    return (this.allowance & Allow.says) !== 0;
  }

  reset(seed: number, lives: number): void {
    this.robot = undefined;
    this.spec = this.starter;
    this.lives = lives;
    this.kills = this.progress = this.upgrades = this.faults = this.eliminated = 0;
    // Stream 0 is the engine's.
    this.random = new Random(seed, this.index + 1);
  }

  /** Runs the robot's code for one turn. Whatever goes wrong in it ends only this turn. */
  act(): void {
    const { allowance, routine } = this.spec;
    this.allowance = allowance;
    try {
      routine((this.robot === undefined ? this.build() : this.robot) as Hooks, this);
    } catch (thrown) {
      this.fault(thrown);
    }
  }

  look(dx: number, dy: number): View {
    if (!(this.allowance & Allow.look)) this.refuse(illegalLook, dx, dy);
    const view =
      dx === 0 && dy === 0
        ? viewAround(this.field.packViewAround(this.cell))
        : this.lookAway(dx, dy);
    this.allowance += Allow.hasLooked - Allow.look;
    this.lastView = view;
    if (this.log !== undefined) this.log.look(this, dx, dy);
    return view;
  }

  move(dx: number, dy: number): void {
    if (!(this.allowance & Allow.move) || this.neighbour(dx, dy) !== Cell.empty) {
      this.refuse(illegalMove, dx, dy);
    }
    this.walk(dx, dy);
  }

  stepOn(dx: number, dy: number): void {
    const victim = this.neighbour(dx, dy);
    if (!(this.allowance & Allow.step) || victim === Cell.wall) this.refuse(illegalStep, dx, dy);
    if (victim !== Cell.empty) this.engine.destroy(victim - 1, this, 'step');
    this.walk(dx, dy);
  }

  fire(dx: number, dy: number): void {
    const { allowance, field } = this;
    if (allowance < Allow.oneShot || !this.reaches(dx, dy)) this.refuse(illegalFire, dx, dy);
    this.allowance = (allowance & ~Allow.lookAndWalk) - Allow.oneShot;
    const victim = field.contains(this.x + dx, this.y + dy)
      ? field.cells[this.cell + dy * field.stride + dx]!
      : Cell.empty;
    if (victim !== Cell.empty || this.log !== undefined) this.landShot(dx, dy, victim);
  }

  say(text: string): void {
    if (!this.maySay) this.refuse(illegalSay, 0, 0);
    this.allowance -= Allow.oneSay;
    // Converted with or without a listener, since converting may throw.
    const shortened = shorten(String(text), LIMITS.textLength);
    this.log?.say(this, shortened);
  }

  private lookAway(dx: number, dy: number): View {
    const isLegal = [dx, dy].every((part) => isWholeBetween(part, -LIMITS.offset, LIMITS.offset));
    if (!isLegal) this.refuse(illegalLook, dx, dy);
    return unpackView(this.field.packView(this.x + dx, this.y + dy, this.cell), dx, dy);
  }

  /** What a neighbouring cell holds. Any other cell counts as a wall. */
  private neighbour(dx: number, dy: number): number {
    const isNeighbour = (dx | 0) === dx && (dy | 0) === dy && (Math.abs(dx) | Math.abs(dy)) === 1;
    return isNeighbour ? this.field.cells[this.cell + dy * this.field.stride + dx]! : Cell.wall;
  }

  private reaches(dx: number, dy: number): boolean {
    if ((dx | 0) !== dx || (dy | 0) !== dy) return false;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const { distance, span } = this.spec;
    return across + down <= distance && (across | down) <= span && (across | down) !== 0;
  }

  private walk(dx: number, dy: number): void {
    const { cells, stride } = this.field;
    this.allowance &= ~Allow.lookAndWalk;
    cells[this.cell] = Cell.empty;
    cells[(this.cell += dy * stride + dx)] = this.index + 1;
    this.x += dx;
    this.y += dy;
    if (this.log !== undefined) this.log.move(this);
  }

  private landShot(dx: number, dy: number, victim: number): void {
    this.log?.fire(this, dx, dy, victim !== Cell.empty);
    if (victim !== Cell.empty) this.engine.destroy(victim - 1, this, 'shot');
  }

  private build(): object {
    const { spec } = this;
    try {
      const robot = new spec.type();
      if (!spec.hasSoundFields) checkFields(robot);
      spec.hasSoundFields = true;
      return (this.robot = robot);
    } catch (thrown) {
      // Robot's constructor has claimed the combatant for an object that is only half made.
      this.robot = undefined;
      throw thrown;
    }
  }

  /** Records the fault before throwing, so that catching the error does not undo it. */
  private refuse(explain: typeof illegalLook, dx: number, dy: number): never {
    const error = new Error(explain(this, dx, dy));
    this.fault(error);
    throw error;
  }

  private fault(thrown: unknown): void {
    if (this.allowance === Allow.nothing) return;
    this.allowance = Allow.nothing;
    this.faults++;
    this.log?.fault(this, describeThrown(thrown, this.engine.locate));
  }
}
