import type { MovingRobot, SeeingRobot, ShootingRobot, SteppingRobot } from './abilities.ts';
import type { Blueprint } from './blueprint.ts';
import type { Controls } from './controls.ts';
import type { Engine } from './engine.ts';
import { describeThrown, illegalFire, illegalLook, illegalMove, Stage } from './faults.ts';
import { NOBODY, type Field } from './field.ts';
import { LIMITS } from './limits.ts';
import { placeAt } from './placement.ts';
import { Random } from './random.ts';
import { shorten } from './text.ts';
import { decodeView, NOTHING_SEEN, type View } from './view.ts';

/** One robot's place in a battle. It holds the robot's state and referees what the robot asks. */
export class Seat implements Controls {
  robot: object | undefined = undefined;
  x = 0;
  y = 0;
  lives = 0;
  kills = 0;
  /** Kills since the last upgrade. */
  progress = 0;
  upgrades = 0;
  faults = 0;
  /** 1 for the first robot to lose its last life, 2 for the next; 0 while alive. */
  eliminated = 0;
  stage: Stage = Stage.start;
  shotsFired = 0;
  says = 0;
  view: View = NOTHING_SEEN;
  random = new Random(0);
  /** The neighbours in the engine's list of robots on the field. */
  next: Seat | undefined = undefined;
  previous: Seat | undefined = undefined;
  blueprint: Blueprint;

  constructor(
    private readonly engine: Engine,
    readonly field: Field,
    readonly index: number,
    readonly name: string,
    private readonly starter: Blueprint,
  ) {
    this.blueprint = starter;
  }

  get battleId(): number {
    return this.engine.battleId;
  }

  get step(): number {
    return this.engine.step;
  }

  get width(): number {
    return this.field.width;
  }

  get height(): number {
    return this.field.height;
  }

  reset(seed: number, lives: number): void {
    this.robot = undefined;
    this.blueprint = this.starter;
    this.lives = lives;
    this.kills = this.progress = this.upgrades = this.faults = this.eliminated = 0;
    // Stream 0 is the engine's.
    this.random = new Random(seed, this.index + 1);
  }

  /** Runs the robot's code for one turn. Whatever goes wrong in it ends only this turn. */
  act(): void {
    const { blueprint } = this;
    this.stage = Stage.start;
    this.shotsFired = this.says = 0;
    this.view = NOTHING_SEEN;
    try {
      const robot = this.robot ?? this.build();
      if (blueprint.looks) (robot as SeeingRobot).onLook();
      if (blueprint.steps && this.stage < Stage.moved) (robot as SteppingRobot).onStep();
      if (blueprint.moves && this.stage < Stage.moved) (robot as MovingRobot).onMove();
      if (blueprint.shots > 0 && this.stage < Stage.faulted) (robot as ShootingRobot).onFire();
    } catch (thrown) {
      this.fault(thrown);
    }
  }

  look(dx: number, dy: number): View {
    if (this.stage !== Stage.start || !this.blueprint.looks) this.refuse(illegalLook(this, dx, dy));
    const { field, x, y } = this;
    if (dx === 0 && dy === 0) this.view = decodeView(field.glimpseAround(x, y), 0, 0);
    else if (isOffset(dx, dy, LIMITS.offset)) {
      this.view = decodeView(field.glimpse(x + dx, y + dy, this.index), dx, dy);
    } else this.refuse(illegalLook(this, dx, dy));
    this.stage = Stage.looked;
    this.engine.journal?.look(this, x + dx, y + dy);
    return this.view;
  }

  move(dx: number, dy: number): void {
    this.walk(dx, dy, false);
  }

  stepOn(dx: number, dy: number): void {
    this.walk(dx, dy, true);
  }

  fire(dx: number, dy: number): void {
    const { blueprint, field } = this;
    const isLegal =
      this.stage !== Stage.faulted &&
      this.shotsFired < blueprint.shots &&
      isOffset(dx, dy, blueprint.span) &&
      (dx | dy) !== 0 &&
      Math.abs(dx) + Math.abs(dy) <= blueprint.distance;
    if (!isLegal) this.refuse(illegalFire(this, dx, dy));
    this.stage = Stage.fired;
    this.shotsFired++;
    const x = this.x + dx;
    const y = this.y + dy;
    const victim = field.contains(x, y) ? field.at(x, y) : NOBODY;
    this.engine.journal?.fire(this, x, y, victim !== NOBODY);
    if (victim !== NOBODY) this.engine.destroy(victim, this, 'shot');
  }

  say(text: string): void {
    if (this.stage === Stage.faulted || ++this.says > LIMITS.saysPerTurn) {
      this.refuse(`say() may be called ${LIMITS.saysPerTurn} times a turn`);
    }
    // Converted with or without a listener, since converting may throw.
    const shortened = shorten(String(text), LIMITS.textLength);
    this.engine.journal?.say(this, shortened);
  }

  private walk(dx: number, dy: number, isStep: boolean): void {
    const { blueprint, field } = this;
    const isLegal =
      this.stage < Stage.moved &&
      (isStep ? blueprint.steps : blueprint.moves) &&
      isOffset(dx, dy, 1) &&
      (dx | dy) !== 0 &&
      field.contains(this.x + dx, this.y + dy);
    if (!isLegal) this.refuse(illegalMove(this, dx, dy, isStep));
    const x = this.x + dx;
    const y = this.y + dy;
    const victim = field.at(x, y);
    if (victim !== NOBODY) {
      if (!isStep) this.refuse(illegalMove(this, dx, dy, isStep));
      this.engine.destroy(victim, this, 'step');
    }
    this.stage = Stage.moved;
    field.put(this.x, this.y, NOBODY);
    placeAt(field, this, x, y);
    this.engine.journal?.move(this);
  }

  private build(): object {
    try {
      return (this.robot = new this.blueprint.type());
    } catch (thrown) {
      // Robot's constructor has claimed the seat for an object that is only half made.
      this.robot = undefined;
      throw thrown;
    }
  }

  /** Records the fault before throwing, so that catching the error does not undo it. */
  private refuse(message: string): never {
    const error = new Error(message);
    this.fault(error);
    throw error;
  }

  private fault(thrown: unknown): void {
    if (this.stage === Stage.faulted) return;
    this.stage = Stage.faulted;
    this.faults++;
    this.engine.journal?.fault(this, describeThrown(thrown, this.engine.locate));
  }
}

/** Whether both are whole numbers, at most `span` from 0. */
const isOffset = (dx: number, dy: number, span: number): boolean =>
  (dx | 0) === dx && (dy | 0) === dy && Math.abs(dx) <= span && Math.abs(dy) <= span;
