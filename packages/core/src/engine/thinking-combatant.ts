import { Cell } from '../field/field.ts';
import type { UpgradeAction } from '../model/actions.ts';
import { Equipment, type Loadout, type Powers } from '../model/equipment.ts';
import { LIMITS } from '../model/limits.ts';
import type { Offset } from '../model/offsets.ts';
import { scoreUpgrade, type EquippedFighter } from '../model/rules.ts';
import type { Range } from '../model/weapon.ts';
import type { ThinkingRobot } from '../robot/abilities.ts';
import type { ThinkingControls } from '../robot/controls.ts';
import { scoutedView, viewAround, type KnownEnemy, type View } from '../robot/view.ts';
import { Random } from '../support/random.ts';
import { listed } from '../support/text.ts';
import { Combatant } from './combatant.ts';
import { Sightings } from './sightings.ts';
import { OFFERED, OFFERS } from './upgrade-spec.ts';

/** A robot of the 2025 edition. Besides the rest, it referees shells, uses and upgrades. */
export class ThinkingCombatant extends Combatant implements ThinkingControls, EquippedFighter {
  readonly equipment = new Equipment();
  private readonly sightings = new Sightings(this);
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

  override get loadout(): Loadout {
    const { shells, hides, jumps, scouts, trackers } = this.supplies;
    return { type: this.type, upgrades: this.heldUpgrades, shells, hides, jumps, scouts, trackers };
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

  get hasWon(): boolean {
    return this.arena.teamsLeft === 1;
  }

  override reset(seed: number, lives: number): void {
    super.reset(seed, lives);
    // The streams after those of the robots' own code.
    this.dice = new Random(seed, LIMITS.robots + this.index + 1);
    this.isHidden = false;
    this.spec.rules.reEnter(this);
    for (const upgrade of this.spec.startsWith) this.equipment.fit(upgrade);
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
    if (action.do === 'hide' && this.hide()) return;
    if (action.do === 'jump' && this.jump(action)) return;
    if (action.do === 'scout' && this.scout()) return;
    if (action.do === 'track' && this.track(action)) return;
    super.use(action);
  }

  roll(percent: number): boolean {
    return this.dice.below(100) < percent;
  }

  override dodges(): boolean {
    return this.supplies.dodge > 0 && this.roll(this.supplies.dodge);
  }

  /** A choice that faults forfeits the upgrade. */
  override upgrade(): void {
    this.progress = 0;
    const offered = OFFERS[this.equipment.takenAreas]!;
    if (offered.length === 0 || this.robot === undefined) return;
    this.budget.closeActions();
    try {
      const chosen = (this.robot as ThinkingRobot).chooseUpgrade(offered.slice());
      if (this.budget.isOver) return;
      if (!offered.includes(chosen)) {
        throw new Error(
          `chooseUpgrade() must return ${listed(offered, 'or')}: a robot holds one upgrade of an area`,
        );
      }
      this.equipment.fit(OFFERED.find(({ name }) => name === chosen)!);
      scoreUpgrade(this);
      this.log?.upgrade(this);
    } catch (thrown) {
      this.fault(thrown);
    }
  }

  selfDestruct(): void {
    this.isHidden = false;
    this.arena.destroy(this);
    this.log?.selfDestruct(this);
  }

  dropTrackers(): void {
    this.sightings.dropTrackers();
  }

  // Each of the four tells whether the rules allow it.

  private hide(): boolean {
    if (this.supplies.hides === 0 || !this.budget.mayMove) return false;
    this.supplies.hides--;
    this.budget.spendMove();
    this.setHidden(true);
    return true;
  }

  private jump({ dx, dy }: Offset): boolean {
    if (this.supplies.jumps === 0 || !this.budget.mayMove) return false;
    if (!Number.isInteger(dx) || !Number.isInteger(dy) || (dx === 0 && dy === 0)) return false;
    const [x, y] = [this.x + dx, this.y + dy];
    if (!this.field.contains(x, y) || this.field.at(x, y) === Cell.wall) return false;
    this.supplies.jumps--;
    const landed = this.field.at(x, y) === Cell.empty;
    this.log?.jump(this, dx, dy, landed);
    if (landed) this.shift(dx, dy);
    else this.budget.spendMove();
    return true;
  }

  private scout(): boolean {
    if (this.supplies.scouts === 0 || !this.budget.mayLook) return false;
    this.supplies.scouts--;
    this.budget.spendLook();
    const seen = this.sightings.scout(this.arena.first);
    this.lastView = scoutedView(
      viewAround(this.field.packViewAround(this.cell)),
      this.knownEnemies,
    );
    this.log?.scout(this, seen);
    return true;
  }

  private track({ dx, dy }: Offset): boolean {
    const target = this.sightings.seenAt(dx, dy);
    if (this.supplies.trackers === 0 || !this.budget.mayTrack || target === undefined) return false;
    this.supplies.trackers--;
    this.budget.spendTrack();
    this.sightings.track(target);
    this.log?.track(this, target);
    return true;
  }

  private setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.log?.hide(this, isHidden);
  }
}
