import { Cell, type Field } from '../field/field.ts';
import { HOOKS, type AbilityAction, type UpgradeAction } from '../model/actions.ts';
import type { Loadout } from '../model/equipment.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { scoreKill, scoreUpgrade, type Fighter } from '../model/rules.ts';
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
import {
  describeRefusal,
  describeRefusedSend,
  describeThrown,
  TOO_MUCH_SAID,
  type Locate,
} from './faults.ts';
import type { Hooks } from './hooks.ts';
import type { Radio } from './radio.ts';
import { TurnBudget } from './turn-budget.ts';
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

/** One robot's part in a battle. It holds the robot's state and referees what the robot asks. */
export class Combatant implements Controls, Fighter {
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
    this.budget = new TurnBudget(starter.rules);
    this.width = field.width;
    this.height = field.height;
    this.walls = field.walls;
  }

  get battleId(): number {
    return this.arena.battleId;
  }

  get step(): number {
    return this.arena.step;
  }

  get view(): View {
    return this.budget.hasLooked ? this.lastView : NOTHING_SEEN;
  }

  get messages(): Message[] {
    return this.arena.radio?.messagesFor(this, this.step) ?? [];
  }

  get hasTeams(): boolean {
    return this.arena.radio !== undefined;
  }

  get maySay(): boolean {
    return this.budget.maySay;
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

  get loadout(): Loadout | undefined {
    return undefined;
  }

  reset(seed: number, lives: number): void {
    this.robot = undefined;
    this.spec = this.starter;
    this.lives = lives;
    this.kills = this.progress = this.upgrades = this.faults = this.eliminated = this.enteredIn = 0;
    // Stream 0 is the engine's.
    this.random = new Random(seed, this.index + 1);
  }

  /** Runs the robot's code for one turn. Whatever goes wrong in it ends only this turn. */
  playTurn(): void {
    const { allowance, routine, rules } = this.spec;
    this.budget.renew(allowance);
    try {
      routine((this.robot === undefined ? this.build() : this.robot) as Hooks, this.budget);
    } catch (thrown) {
      this.fault(thrown);
    }
    rules.afterTurn(this);
  }

  look(dx: number, dy: number): View {
    if (!this.budget.mayLook) this.refuse('look', dx, dy);
    const view =
      dx === 0 && dy === 0
        ? viewAround(this.field.packViewAround(this.cell))
        : this.lookAway(dx, dy);
    this.budget.spendLook();
    this.lastView = view;
    if (this.log !== undefined) this.log.look(this, dx, dy, view);
    return view;
  }

  move(dx: number, dy: number): void {
    if (this.budget.mayMove && this.neighbour(dx, dy) === Cell.empty) this.walk(dx, dy);
    else this.bump(dx, dy);
  }

  stepOn(dx: number, dy: number): void {
    const holder = this.neighbour(dx, dy);
    if (!this.budget.mayStep || holder === Cell.wall) this.refuse('stepOn', dx, dy);
    if (holder === Cell.empty || this.crush(this.robotOn(holder))) this.walk(dx, dy);
  }

  fire(dx: number, dy: number): void {
    const { budget, field } = this;
    if (!budget.mayFire || !this.range.covers(dx, dy)) this.refuse('fire', dx, dy);
    budget.spendShot();
    const holder = field.contains(this.x + dx, this.y + dy)
      ? field.cells[this.cell + dy * field.stride + dx]!
      : Cell.empty;
    if (holder !== Cell.empty || this.log !== undefined) this.landShot(dx, dy, holder);
  }

  say(text: string): void {
    if (!this.maySay) this.refuseWith(TOO_MUCH_SAID);
    this.budget.spendSay();
    // Converted with or without a listener, since converting may throw.
    const shortened = shorten(String(text), LIMITS.textLength);
    this.log?.say(this, shortened);
  }

  send(given: readonly number[]): void {
    const data = messageDataOf(given);
    if (!this.budget.maySend || data === undefined)
      this.refuseWith(describeRefusedSend(this.budget));
    this.budget.spendSend();
    const { radio } = this.arena;
    if (radio === undefined) return;
    radio.send(this, this.step, { from: this.name, data });
    this.log?.send(this, data);
  }

  /** Only a watched battle runs a drawing, so it may not act, and what it says costs nothing. */
  draw(drawing: Drawing): void {
    if (!this.log?.keepsDrawings) return;
    const { budget, isDrawing } = this;
    const left = budget.closeActions();
    this.isDrawing = true;
    try {
      this.log.draw(this, drawing);
    } finally {
      this.isDrawing = isDrawing;
      budget.renew(left);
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
  }

  dodges(): boolean {
    return false;
  }

  upgrade(): void {
    if (this.spec.upgrade === undefined) return;
    this.spec = this.spec.upgrade;
    this.robot = undefined;
    scoreUpgrade(this);
    this.log?.upgrade(this);
  }

  protected robotOn(holder: number): Combatant {
    return this.arena.combatants[holder - 1]!;
  }

  private lookAway(dx: number, dy: number): View {
    const { lookReach } = this;
    const isLegal = [dx, dy].every((part) => isWholeBetween(part, -lookReach, lookReach));
    if (!isLegal) this.refuse('look', dx, dy);
    return unpackView(this.field.packView(this.x + dx, this.y + dy, this), dx, dy);
  }

  /** What a neighbouring cell holds. Any other cell counts as a wall. */
  private neighbour(dx: number, dy: number): number {
    const isNeighbour = (dx | 0) === dx && (dy | 0) === dy && (Math.abs(dx) | Math.abs(dy)) === 1;
    return isNeighbour ? this.field.cells[this.cell + dy * this.field.stride + dx]! : Cell.wall;
  }

  /** A move onto a teammate is spent. Any other move that cannot be made is a fault. */
  private bump(dx: number, dy: number): void {
    const isTeammate = this.field.isTeammate(this.neighbour(dx, dy), this.cell);
    if (!this.budget.mayMove || !isTeammate) this.refuse('move', dx, dy);
    this.budget.spendMove();
  }

  private walk(dx: number, dy: number): void {
    this.shift(dx, dy);
    if (this.log !== undefined) this.log.move(this);
  }

  protected shift(dx: number, dy: number): void {
    const { cells, stride } = this.field;
    this.budget.spendMove();
    cells[this.cell] = Cell.empty;
    cells[(this.cell += dy * stride + dx)] = this.index + 1;
    this.x += dx;
    this.y += dy;
  }

  private landShot(dx: number, dy: number, holder: number): void {
    if (holder === Cell.wall || this.walls?.blocksLine(this.x, this.y, dx, dy)) {
      return this.log?.blockedFire(this, dx, dy, 'wall');
    }
    if (holder === Cell.empty) return this.log?.fire(this, dx, dy, false);
    const target = this.robotOn(holder);
    if (target.team === this.team) return this.log?.blockedFire(this, dx, dy, 'teammate');
    const miss = this.spec.rules.resolveShot(this, target);
    this.log?.fire(this, dx, dy, miss === undefined);
    if (miss === undefined) this.kill(target, 'shot');
    else this.log?.miss(this, target, 'shot', miss);
  }

  /** Tells whether the way is clear. A teammate or a hidden robot holds its cell, and the move is spent. */
  private crush(target: Combatant): boolean {
    const isEnemy = target.team !== this.team;
    if (isEnemy && !target.isHidden) {
      this.kill(target, 'step');
      return true;
    }
    this.budget.spendMove();
    if (isEnemy) this.log?.miss(this, target, 'step', 'hidden');
    return false;
  }

  private kill(victim: Combatant, by: 'shot' | 'step'): void {
    scoreKill(this);
    this.arena.destroy(victim);
    this.log?.kill(this, victim, by);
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
    if (this.budget.isOver) return;
    this.budget.end();
    this.faults++;
    this.log?.fault(this, describeThrown(thrown, this.arena.locate));
  }
}
