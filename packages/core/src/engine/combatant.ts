import { Cell, type Field } from '../field/field.ts';
import { HOOKS, type AbilityAction, type UpgradeAction } from '../model/actions.ts';
import type { Loadout } from '../model/equipment.ts';
import type { MissCause, Obstacle } from '../model/events.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { KILLS_TO_UPGRADE, scoreKill, scoreUpgrade, type RobotCounts } from '../model/rules.ts';
import { messageDataOf, type Message } from '../model/teams.ts';
import type { WallMap } from '../model/walls.ts';
import type { Range } from '../model/weapon.ts';
import type { Controls } from '../robot/controls.ts';
import { NOTHING_SEEN, unpackView, viewAround, type View } from '../robot/view.ts';
import type { Drawing } from '../support/drawing.ts';
import { Random } from '../support/random.ts';
import { shorten } from '../support/text.ts';
import { checkFields } from './class-checks.ts';
import type { EventLog } from './event-log.ts';
import { describeRefusal, describeRefusedSend, describeThrown, type Locate } from './faults.ts';
import type { Hooks } from './hooks.ts';
import type { Radio } from './radio.ts';
import { Part, TurnBudget } from './turn-budget.ts';
import type { TypeSpec } from './type-spec.ts';

const IDLE = Object.fromEntries(HOOKS.map((hook) => [hook, () => undefined]));

/** The battle, as a combatant needs it. */
export interface Arena {
  readonly battleId: number;
  readonly step: number;
  readonly locate: Locate | undefined;
  readonly lookReach: number;
  readonly combatants: readonly Combatant[];
  /** The head of the list of robots on the field. */
  readonly first: Combatant | undefined;
  /** The teams with a life left. */
  readonly teamsLeft: number;
  /** Undefined in a battle without teams. */
  readonly radio: Radio | undefined;
  /** Takes a robot off the field, and a life from it. */
  destroy(victim: Combatant): void;
}

/**
 * One robot's part in a battle. It holds the robot's state, and referees what the robot asks by the
 * first edition's rules. The 2025 edition overrides a few of them.
 */
export class Combatant implements Controls, RobotCounts {
  robot: object | undefined = undefined;
  x = 0;
  y = 0;
  /** The same place, as an index into the field's cells. */
  cell = 0;
  lives = 0;
  kills = 0;
  progress = 0;
  upgrades = 0;
  faults = 0;
  eliminated = 0;
  isHidden = false;
  private isDrawing = false;
  /** The step in which it last came onto the field. */
  enteredIn = 0;
  /** The step in which its code was stopped for good, or 0. */
  private haltedIn = 0;
  readonly budget: TurnBudget;
  protected lastView: View = NOTHING_SEEN;
  log: EventLog | undefined = undefined;
  random = new Random(0);
  /** The neighbours in the engine's list of robots on the field. */
  next: Combatant | undefined = undefined;
  previous: Combatant | undefined = undefined;
  spec: TypeSpec;
  readonly width: number;
  readonly height: number;
  readonly walls: WallMap | undefined;

  constructor(
    protected readonly arena: Arena,
    readonly field: Field,
    readonly index: number,
    readonly name: string,
    /** An index into the lineup's teams. */
    readonly team: number,
    private readonly starter: TypeSpec,
  ) {
    this.spec = starter;
    this.budget = new TurnBudget(!starter.thinks);
    this.width = field.width;
    this.height = field.height;
    this.walls = field.walls;
  }

  /** Differs from one battle to the next, for robots that keep state outside their object. */
  get battleId(): number {
    return this.arena.battleId;
  }

  get step(): number {
    return this.arena.step;
  }

  get view(): View {
    return this.budget.has(Part.spentLook) ? this.lastView : NOTHING_SEEN;
  }

  get messages(): Message[] {
    return this.arena.radio?.messagesFor(this) ?? [];
  }

  get hasTeams(): boolean {
    return this.arena.radio !== undefined;
  }

  get maySay(): boolean {
    return this.budget.has(Part.says);
  }

  get range(): Range {
    return this.spec.range;
  }

  get volley(): number {
    return this.spec.volley;
  }

  get lookReach(): number {
    return this.arena.lookReach;
  }

  /** As events and results give it. */
  get type(): string {
    return this.spec.name;
  }

  /** What events and snapshots add for a robot of the 2025 edition. */
  get carried(): { loadout?: Loadout } {
    return {};
  }

  /** Whether each step so far in which its code ran brought a fault. */
  get alwaysFaults(): boolean {
    return this.faults >= (this.haltedIn || this.step);
  }

  reset(seed: number, lives: number): void {
    this.robot = undefined;
    this.spec = this.starter;
    this.lives = lives;
    this.kills = this.progress = this.upgrades = this.faults = 0;
    this.eliminated = this.enteredIn = this.haltedIn = 0;
    // Stream 0 is the engine's.
    this.random = new Random(seed, this.index + 1);
  }

  /** Resets what a robot loses with a life. Here it keeps its type, its progress and its aim. */
  reEnter(): void {
    this.enteredIn = this.step;
  }

  /** Runs the robot's code for one turn. Whatever goes wrong in it ends only this turn. */
  playTurn(): void {
    const { allowance, routine } = this.spec;
    this.budget.left = allowance;
    try {
      routine((this.robot === undefined ? this.build() : this.robot) as Hooks, this.budget);
    } catch (thrown) {
      this.fault(thrown);
    }
    this.afterTurn();
  }

  look(dx: number, dy: number): View {
    if (!this.budget.has(Part.look)) this.refuse('look', dx, dy);
    const view =
      dx === 0 && dy === 0
        ? viewAround(this.field.packViewAround(this.cell))
        : this.lookAway(dx, dy);
    this.budget.spendLook();
    this.lastView = view;
    if (this.log !== undefined) this.logLook(dx, dy);
    return view;
  }

  move(dx: number, dy: number): void {
    if (this.budget.has(Part.move) && this.neighbour(dx, dy) === Cell.empty) this.walk(dx, dy);
    else this.bump(dx, dy);
  }

  stepOn(dx: number, dy: number): void {
    const holder = this.neighbour(dx, dy);
    if (!this.budget.has(Part.step) || holder === Cell.wall) this.refuse('stepOn', dx, dy);
    if (holder === Cell.empty || this.crush(this.robotOn(holder))) this.walk(dx, dy);
  }

  fire(dx: number, dy: number): void {
    const { budget, field } = this;
    if (!budget.has(Part.shots) || !this.range.covers(dx, dy)) this.refuse('fire', dx, dy);
    budget.spendShot();
    const holder = field.contains(this.x + dx, this.y + dy)
      ? field.cells[this.cell + dy * field.stride + dx]!
      : Cell.empty;
    if (holder !== Cell.empty || this.log !== undefined) this.landShot(dx, dy, holder);
  }

  say(text: string): void {
    if (!this.maySay) this.refuseWith(`say() may be called ${LIMITS.saysPerTurn} times a turn`);
    this.budget.spend(Part.oneSay);
    // Converted with or without a listener, since converting may throw.
    const shortened = shorten(String(text), LIMITS.textLength);
    this.log?.add({ type: 'say', robot: this.index, text: shortened });
  }

  send(given: readonly number[]): void {
    const data = messageDataOf(given);
    if (!this.budget.has(Part.sends) || data === undefined)
      this.refuseWith(describeRefusedSend(this.budget));
    this.budget.spend(Part.oneSend);
    const { radio } = this.arena;
    if (radio === undefined) return;
    radio.send(this, { from: this.name, data });
    this.log?.add({ type: 'send', robot: this.index, data });
  }

  /** Only a watched battle runs a drawing, so it may not act, and what it says costs nothing. */
  draw(drawing: Drawing): void {
    if (!this.log?.keepsDrawings) return;
    const { budget, isDrawing } = this;
    const { left } = budget;
    budget.closeActions();
    this.isDrawing = true;
    try {
      this.log.draw(this.index, this, drawing);
    } finally {
      this.isDrawing = isDrawing;
      budget.left = left;
    }
  }

  use(action: UpgradeAction): void {
    this.refuseWith(describeRefusal(this, action));
  }

  /** Faults, and calls none of the robot's code for the rest of the battle. */
  halt(cause: Error): void {
    this.fault(cause);
    this.robot = IDLE;
    this.progress = 0;
    this.haltedIn = this.step;
  }

  protected afterTurn(): void {
    if (this.progress < KILLS_TO_UPGRADE || this.spec.upgrade === undefined) return;
    this.spec = this.spec.upgrade;
    this.robot = undefined;
    this.countUpgrade();
  }

  protected countUpgrade(): void {
    scoreUpgrade(this);
    this.log?.add({ type: 'upgrade', robot: this.index, to: this.type, ...this.carried });
  }

  /** Whether its shot at a robot is on target. */
  protected aimsWell(): boolean {
    return true;
  }

  /** Whether it escapes a shot that is on target. */
  protected dodges(): boolean {
    return false;
  }

  private robotOn(holder: number): Combatant {
    return this.arena.combatants[holder - 1]!;
  }

  private lookAway(dx: number, dy: number): View {
    const { lookReach } = this;
    const isLegal = [dx, dy].every((part) => isWholeBetween(part, -lookReach, lookReach));
    if (!isLegal) this.refuse('look', dx, dy);
    return unpackView(this.field.packView(this.x + dx, this.y + dy, this), dx, dy);
  }

  // Apart, these two leave `look` and `move` small enough to inline, which takes a tenth off `odds`.
  private logMove(): void {
    this.log!.add({ type: 'move', robot: this.index, x: this.x, y: this.y });
  }

  private logLook(dx: number, dy: number): void {
    const { index: robot, x, y } = this;
    const enemies = this.lastView.enemies.map((enemy) => ({ x: x + enemy.dx, y: y + enemy.dy }));
    this.log!.add({ type: 'look', robot, x: x + dx, y: y + dy, enemies });
  }

  /** What a neighbouring cell holds. Any other cell counts as a wall. */
  private neighbour(dx: number, dy: number): number {
    const isNeighbour = (dx | 0) === dx && (dy | 0) === dy && (Math.abs(dx) | Math.abs(dy)) === 1;
    return isNeighbour ? this.field.cells[this.cell + dy * this.field.stride + dx]! : Cell.wall;
  }

  /** A move onto a teammate is spent. Any other move that cannot be made is a fault. */
  private bump(dx: number, dy: number): void {
    const isTeammate = this.field.isTeammate(this.neighbour(dx, dy), this.cell);
    if (!this.budget.has(Part.move) || !isTeammate) this.refuse('move', dx, dy);
    this.budget.spendMove();
  }

  private walk(dx: number, dy: number): void {
    this.shift(dx, dy);
    if (this.log !== undefined) this.logMove();
  }

  protected shift(dx: number, dy: number): void {
    const { field } = this;
    this.budget.spendMove();
    field.clear(this.cell);
    this.cell += dy * field.stride + dx;
    field.put(this.cell, this.index);
    this.x += dx;
    this.y += dy;
  }

  private landShot(dx: number, dy: number, holder: number): void {
    if (holder === Cell.wall || this.walls?.blocksLine(this.x, this.y, dx, dy)) {
      return this.logShot(dx, dy, false, 'wall');
    }
    if (holder === Cell.empty) return this.logShot(dx, dy, false);
    const target = this.robotOn(holder);
    if (target.team === this.team) return this.logShot(dx, dy, false, 'teammate');
    const miss = this.missCause(target);
    this.logShot(dx, dy, miss === undefined);
    if (miss === undefined) this.kill(target, 'shot');
    else this.logMiss(target, 'shot', miss);
  }

  private missCause(target: Combatant): MissCause | undefined {
    if (target.isHidden) return 'hidden';
    if (!this.aimsWell()) return 'aim';
    return target.dodges() ? 'dodge' : undefined;
  }

  private logShot(dx: number, dy: number, hit: boolean, blockedBy?: Obstacle): void {
    if (this.log === undefined) return;
    const shot = { type: 'fire', robot: this.index, x: this.x + dx, y: this.y + dy, hit } as const;
    this.log.add(blockedBy ? { ...shot, blockedBy } : shot);
  }

  private logMiss({ index: target, x, y }: Combatant, by: 'shot' | 'step', cause: MissCause): void {
    this.log?.add({ type: 'miss', robot: this.index, target, x, y, by, cause });
  }

  /** Tells whether the way is clear. A teammate or a hidden robot holds its cell, and the move is spent. */
  private crush(target: Combatant): boolean {
    const isEnemy = target.team !== this.team;
    if (isEnemy && !target.isHidden) {
      this.kill(target, 'step');
      return true;
    }
    this.budget.spendMove();
    if (isEnemy) this.logMiss(target, 'step', 'hidden');
    return false;
  }

  private kill(victim: Combatant, by: 'shot' | 'step'): void {
    scoreKill(this);
    this.arena.destroy(victim);
    const { index, x, y, lives } = victim;
    this.log?.add({ type: 'kill', robot: this.index, victim: index, x, y, by, lives });
  }

  private build(): object {
    const { spec } = this;
    try {
      const robot = new spec.built();
      if (!spec.hasSoundFields) checkFields(robot);
      spec.hasSoundFields = true;
      return (this.robot = robot);
    } catch (thrown) {
      // Robot's constructor has claimed the controls for an object that is only half made.
      this.robot = undefined;
      throw thrown;
    }
  }

  private refuse(action: AbilityAction, dx: number, dy: number): never {
    this.refuseWith(describeRefusal(this, { do: action, dx, dy }));
  }

  /** Records the fault before throwing, so that catching the error does not undo it. */
  private refuseWith(rule: string): never {
    if (this.isDrawing) throw new Error('a drawing cannot act, and can say only a little');
    const error = new Error(rule);
    this.fault(error);
    throw error;
  }

  protected fault(thrown: unknown): void {
    if (!this.budget.has(Part.turn)) return;
    this.budget.left = 0;
    this.faults++;
    const { index: robot, arena } = this;
    this.log?.add({ type: 'fault', robot, message: describeThrown(thrown, arena.locate) });
  }
}
