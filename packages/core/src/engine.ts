import { Blueprints } from './blueprint.ts';
import { controls, lendControls } from './controls.ts';
import type { Locate } from './faults.ts';
import { Cell, Field } from './field.ts';
import type { Journal } from './journal.ts';
import { DEFAULT_LIVES, isWholeBetween, KILLS_TO_UPGRADE, LIMITS } from './limits.ts';
import { placeAnywhere, Placement } from './placement.ts';
import { Random } from './random.ts';
import type { RobotTypes } from './robot.ts';
import { assertScenario } from './scenario-problems.ts';
import type { Scenario } from './scenario.ts';
import { Seat } from './seat.ts';

export interface BattleOptions {
  /** The same scenario, seed and lives always give the same battle. */
  readonly seed: number;
  /** Each robot's lives; 3 unless given. */
  readonly lives?: number;
  /** Your own types, which the scenario may then name: `{ Sniper }`. */
  readonly types?: RobotTypes;
  /** Tells where an error of a robot's code arose, for the fault's message. */
  readonly locate?: (thrown: unknown) => string | undefined;
}

let battlesStarted = 0;

/** The rules of a battle. One engine plays any number of battles of its scenario, in a row. */
export class Engine {
  battleId = 0;
  step = 0;
  turns = 0;
  isOver = true;
  journal: Journal | undefined = undefined;
  readonly lives: number;
  readonly locate: Locate | undefined;
  readonly seats: readonly Seat[];
  private readonly lastStep: number;
  private readonly field: Field;
  private readonly placement: Placement;
  private random = new Random(0);
  private alive = 0;
  /** Robots on the field form a list in file order, so a long queue costs a step nothing. */
  private first: Seat | undefined = undefined;
  /** Whose turn is next in this step. */
  private due: Seat | undefined = undefined;
  /** A ring of the indexes of the robots that wait to re-enter. */
  private readonly queue: Uint16Array;
  private queueHead = 0;
  private waiting = 0;

  constructor(scenario: Scenario, options: Omit<BattleOptions, 'seed'>) {
    assertScenario(scenario);
    const { lives = DEFAULT_LIVES } = options;
    if (!isWholeBetween(lives, 1, LIMITS.lives)) {
      throw new RangeError(`lives is a whole number from 1 to ${LIMITS.lives}, not ${lives}`);
    }
    this.lives = lives;
    this.locate = options.locate;
    this.lastStep = scenario.steps;
    this.field = new Field(scenario.width, scenario.height);
    const blueprints = new Blueprints(options.types);
    this.seats = scenario.robots.map(
      ({ type, name }, index) => new Seat(this, this.field, index, name, blueprints.named(type)),
    );
    this.placement = new Placement(this.field, scenario.robots, this.seats);
    this.queue = new Uint16Array(this.seats.length);
  }

  /** The sole survivor, if there is one. It has just had its turn, so it is on the field. */
  get winner(): Seat | undefined {
    return this.alive === 1 ? this.first : undefined;
  }

  start(seed: number): void {
    const { seats, field } = this;
    for (let seat = this.first; seat; seat = seat.next) field.cells[seat.cell] = Cell.empty;
    let previous: Seat | undefined;
    for (const seat of seats) {
      seat.reset(seed, this.lives);
      this.link(previous, seat);
      previous = seat;
    }
    this.link(previous, undefined);
    this.step = this.turns = this.queueHead = this.waiting = 0;
    this.battleId = ++battlesStarted;
    this.alive = seats.length;
    this.due = undefined;
    this.isOver = false;
    this.random = new Random(seed);
    this.placement.placeAll(this.random);
    if (this.journal) for (const seat of seats) this.journal.enter(seat);
    if (this.alive === 1) this.end();
  }

  /** Events go to the journal from now on. Without one, none is built. */
  keep(journal: Journal | undefined): void {
    this.journal = journal;
    for (const seat of this.seats) seat.journal = journal;
  }

  playTurn(): void {
    if (this.isOver) return;
    // A robot may run a battle of its own while it thinks.
    const outer = controls;
    const seat = this.due ?? this.beginStep();
    this.giveTurn(seat);
    this.due = seat.next;
    if (this.alive === 1 || (this.due === undefined && this.step === this.lastStep)) this.end();
    lendControls(outer);
  }

  /** The same as `playTurn` until the end, only faster. */
  playToEnd(): void {
    if (this.isOver) return;
    const outer = controls;
    if (this.due !== undefined) this.playStep(this.due);
    while (this.alive > 1 && this.step < this.lastStep) this.playStep(this.beginStep());
    this.end();
    lendControls(outer);
  }

  destroy(index: number, killer: Seat, by: 'shot' | 'step'): void {
    const victim = this.seats[index]!;
    this.field.cells[victim.cell] = Cell.empty;
    this.link(victim.previous, victim.next);
    killer.kills++;
    killer.progress++;
    if (--victim.lives > 0) {
      this.queue[(this.queueHead + this.waiting++) % this.queue.length] = index;
    } else victim.eliminated = this.seats.length - --this.alive;
    this.journal?.kill(killer, victim, by);
  }

  private playStep(first: Seat): void {
    let seat: Seat | undefined = first;
    do this.giveTurn(seat);
    while (this.alive > 1 && (seat = seat.next) !== undefined);
  }

  private giveTurn(seat: Seat): void {
    lendControls(seat);
    seat.act();
    if (seat.progress >= KILLS_TO_UPGRADE) this.upgrade(seat);
    this.turns++;
  }

  private beginStep(): Seat {
    this.step++;
    if (this.journal !== undefined) this.journal.step(this.step);
    if (this.waiting > 0) this.reEnter();
    return this.first!;
  }

  private reEnter(): void {
    const seat = this.seats[this.queue[this.queueHead]!]!;
    this.queueHead = (this.queueHead + 1) % this.queue.length;
    this.waiting--;
    placeAnywhere(this.field, seat, this.random);
    let previous: Seat | undefined;
    let next = this.first;
    while (next !== undefined && next.index < seat.index) {
      previous = next;
      next = next.next;
    }
    this.link(previous, seat);
    this.link(seat, next);
    this.journal?.enter(seat);
  }

  private upgrade(seat: Seat): void {
    const { upgrade } = seat.blueprint;
    if (upgrade === undefined) return;
    seat.blueprint = upgrade;
    seat.robot = undefined;
    seat.progress = 0;
    seat.upgrades++;
    this.journal?.upgrade(seat);
  }

  private end(): void {
    this.isOver = true;
    this.journal?.end(this.step, this.winner);
  }

  private link(previous: Seat | undefined, next: Seat | undefined): void {
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next !== undefined) next.previous = previous;
  }
}
