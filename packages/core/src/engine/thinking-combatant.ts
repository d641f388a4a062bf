import { Cell } from '../field/field.ts';
import type { UpgradeAction } from '../model/actions.ts';
import { Equipment, SPENT_BY, type Loadout, type Powers } from '../model/equipment.ts';
import { LIMITS } from '../model/limits.ts';
import type { Offset } from '../model/offsets.ts';
import type { Range } from '../model/weapon.ts';
import type { ThinkingRobot } from '../robot/abilities.ts';
import type { ThinkingControls } from '../robot/controls.ts';
import { scoutedView, viewAround, type KnownEnemy, type View } from '../robot/view.ts';
import { Random } from '../support/random.ts';
import { listed } from '../support/text.ts';
import { Combatant } from './combatant.ts';
import { Sightings } from './sightings.ts';
import { Part } from './turn-budget.ts';
import { OFFERED, OFFERS } from './upgrade-spec.ts';

/** A robot of the 2025 edition. Besides the rest, it referees shells, uses and upgrades. */
export class ThinkingCombatant extends Combatant implements ThinkingControls {
  equipment = new Equipment();
  private sightings = new Sightings(this);
  /** The engine's own dice for this robot, which its code cannot draw from. */
  private dice = new Random(0);

  override get range(): Range {
    return this.equipment.range;
  }

  override get lookReach(): number {
    return Math.min(this.arena.lookReach, this.supplies.reach);
  }

  /** The plain robot is named by its upgrades alone; a user's keeps its name before them. */
  override get type(): string {
    const { name, startsWith } = this.spec;
    const isPlain = name === 'GenericRobot' || startsWith.some((each) => each.name === name);
    return [...(isPlain ? [] : [name]), ...this.heldUpgrades].join('+') || 'GenericRobot';
  }

  override get carried(): { loadout: Loadout } {
    const { type, heldUpgrades: upgrades } = this;
    const { shells, hides, jumps, scouts, trackers } = this.supplies;
    return { loadout: { type, upgrades, shells, hides, jumps, scouts, trackers } };
  }

  get supplies(): Powers {
    return this.equipment.powers;
  }

  get heldUpgrades(): string[] {
    return this.equipment.upgrades;
  }

  get knownEnemies(): readonly KnownEnemy[] {
    return this.sightings.enemies();
  }

  get freeNeighbours(): readonly Offset[] {
    return this.sightings.freeNeighbours();
  }

  override reset(seed: number, lives: number): void {
    super.reset(seed, lives);
    // The streams after those of the robots' own code.
    this.dice = new Random(seed, LIMITS.robots + this.index + 1);
    this.isHidden = false;
    this.reEnter();
    for (const upgrade of this.spec.startsWith) this.equipment.fit(upgrade);
  }

  override reEnter(): void {
    super.reEnter();
    this.equipment = new Equipment();
    this.sightings = new Sightings(this);
  }

  override playTurn(): void {
    if (this.isHidden) this.setHidden(false);
    this.sightings.beginTurn();
    super.playTurn();
  }

  override look(dx: number, dy: number): View {
    const view = super.look(dx, dy);
    this.sightings.look(dx, dy, view, this.arena.combatants);
    return view;
  }

  override fire(dx: number, dy: number): void {
    super.fire(dx, dy);
    this.supplies.shells--;
  }

  override use(action: UpgradeAction): void {
    const supply = SPENT_BY[action.do];
    if (this.supplies[supply] === 0 || !this.mayUse(action)) return super.use(action);
    this.supplies[supply]--;
    if (action.do === 'jump') return this.jump(action);
    if (action.do === 'track') return this.track(action);
    if (action.do === 'scout') return this.scout();
    this.budget.spendMove();
    this.setHidden(true);
  }

  /** The upgrade comes first, so new shells can save a robot. */
  protected override afterTurn(): void {
    if (this.progress > 0) this.upgrade();
    if (this.supplies.shells > 0 || this.arena.teamsLeft === 1) return;
    this.isHidden = false;
    this.arena.destroy(this);
    const { index: robot, x, y, lives } = this;
    this.log?.add({ type: 'self-destruct', robot, x, y, lives });
  }

  protected override aimsWell(): boolean {
    const { burst, accuracy } = this.supplies;
    for (let shot = 0; shot < burst; shot++) if (this.dice.below(100) < accuracy) return true;
    return false;
  }

  protected override dodges(): boolean {
    return this.supplies.dodge > 0 && this.dice.below(100) < this.supplies.dodge;
  }

  /** A choice that faults forfeits the upgrade. */
  private upgrade(): void {
    this.progress = 0;
    const offered = OFFERS[this.equipment.takenAreas]!;
    if (offered.length === 0 || this.robot === undefined) return;
    this.budget.closeActions();
    try {
      const chosen = (this.robot as ThinkingRobot).chooseUpgrade(offered.slice());
      if (!this.budget.has(Part.turn)) return;
      if (!offered.includes(chosen)) {
        const rule = 'a robot holds one upgrade of an area';
        throw new Error(`chooseUpgrade() must return ${listed(offered, 'or')}: ${rule}`);
      }
      this.equipment.fit(OFFERED.find(({ name }) => name === chosen)!);
      this.countUpgrade();
    } catch (thrown) {
      this.fault(thrown);
    }
  }

  private mayUse(action: UpgradeAction): boolean {
    const { budget, field, x, y } = this;
    if (action.do === 'hide') return budget.has(Part.move);
    if (action.do === 'scout') return budget.has(Part.look);
    const { dx, dy } = action as Offset;
    if (action.do === 'track') return budget.has(Part.track) && !!this.sightings.seenAt(dx, dy);
    if (!Number.isInteger(dx) || !Number.isInteger(dy) || (dx === 0 && dy === 0)) return false;
    return budget.has(Part.move) && field.at(x + dx, y + dy) !== Cell.wall;
  }

  private jump({ dx, dy }: Offset): void {
    const [x, y] = [this.x + dx, this.y + dy];
    const landed = this.field.at(x, y) === Cell.empty;
    this.log?.add({ type: 'jump', robot: this.index, x, y, landed });
    if (landed) this.shift(dx, dy);
    else this.budget.spendMove();
  }

  private scout(): void {
    this.budget.spendLook();
    const seen = this.sightings.scout(this.arena.first);
    const around = viewAround(this.field.packViewAround(this.cell));
    this.lastView = scoutedView(around, this.knownEnemies);
    if (this.log === undefined) return;
    this.log.add({ type: 'scout', robot: this.index, enemies: seen.map(({ x, y }) => ({ x, y })) });
  }

  private track({ dx, dy }: Offset): void {
    const target = this.sightings.seenAt(dx, dy)!;
    this.budget.spend(Part.track);
    if (!this.sightings.tracked.includes(target)) this.sightings.tracked.push(target);
    const { index, x, y } = target;
    this.log?.add({ type: 'track', robot: this.index, target: index, x, y });
  }

  private setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.log?.add({ type: isHidden ? 'hide' : 'unhide', robot: this.index });
  }
}
