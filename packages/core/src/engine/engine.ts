import { TypeSpecs } from './type-spec.ts';
import { controls, lendControls } from '../robot/controls.ts';
import type { Locate } from './faults.ts';
import { Field } from '../field/field.ts';
import type { EventLog } from './event-log.ts';
import { isWholeBetween, LIMITS } from '../model/limits.ts';
import { DEFAULT_LIVES, loseLife } from '../model/rules.ts';
import { placeAnywhere, Placement } from '../field/placement.ts';
import { Random } from '../support/random.ts';
import type { StarterTypes } from '../robot/robot.ts';
import { assertScenario } from '../scenario/scenario-problems.ts';
import type { EndReason } from '../model/events.ts';
import { hasTeams, type Scenario } from '../model/scenario.ts';
import { lineupOf, type Lineup } from '../model/teams.ts';
import { WallMap } from '../model/walls.ts';
import { Queue } from './queue.ts';
import { Radio } from './radio.ts';
import { ThinkingCombatant } from './thinking-combatant.ts';
import { Combatant, type Arena } from './combatant.ts';

export interface BattleOptions {
  /** The same scenario, seed and lives always give the same battle. */
  readonly seed: number;
  /** Each robot's lives; 3 unless given. */
  readonly lives?: number;
  /** How many cells away any robot may centre a look. Without it, each has its edition's reach. */
  readonly lookReach?: number;
  /** Your own types, which the scenario may then name: `{ Sniper }`. */
  readonly types?: StarterTypes;
  /** Tells where an error of a robot's code arose, for the fault's message. */
  readonly locate?: (thrown: unknown) => string | undefined;
  /** `false` leaves what robots draw out of the events, and spares them the work. */
  readonly marks?: boolean;
}

export const BATTLE_OPTIONS = ['seed', 'lives', 'lookReach', 'types', 'locate', 'marks'];

let battlesStarted = 0;

function checked(option: string, value: unknown, least: number, most: number): number {
  if (isWholeBetween(value, least, most)) return value;
  const allowed = `a whole number from ${least} to ${most}`;
  throw new RangeError(`${option} is ${allowed}, not ${String(value)}`);
}

/** The course of a battle: who is on the field, and whose turn it is. It plays any number in a row. */
export class Engine implements Arena {
  battleId = 0;
  step = 0;
  turns = 0;
  isOver = true;
  log: EventLog | undefined = undefined;
  readonly lives: number;
  readonly lookReach: number;
  readonly locate: Locate | undefined;
  readonly combatants: readonly Combatant[];
  readonly lineup: Lineup;
  radio: Radio | undefined;
  private readonly lastStep: number;
  private readonly field: Field;
  private readonly placement: Placement;
  private random = new Random(0);
  /** The robots and the teams with a life left. */
  private alive = 0;
  teamsLeft = 0;
  private readonly outByTeam: Uint16Array;
  /** Robots on the field form a list in file order, so a long queue costs a step nothing. */
  first: Combatant | undefined = undefined;
  /** Whose turn is next in this step. */
  private due: Combatant | undefined = undefined;
  readonly queue: Queue;

  constructor(scenario: Scenario, options: Omit<BattleOptions, 'seed'>) {
    assertScenario(scenario);
    const { lives = DEFAULT_LIVES, lookReach = LIMITS.offset } = options;
    this.lives = checked('lives', lives, 1, LIMITS.lives);
    this.lookReach = checked('lookReach', lookReach, 0, LIMITS.offset);
    this.locate = options.locate;
    this.lastStep = scenario.steps;
    this.queue = new Queue(scenario.robots.length);
    this.lineup = lineupOf(scenario);
    const { teams, teamOf } = this.lineup;
    this.outByTeam = new Uint16Array(teams.length);
    this.radio = hasTeams(scenario) ? new Radio() : undefined;
    const walls = WallMap.of(scenario);
    this.field = new Field(scenario.width, scenario.height, walls, this.radio && teamOf);
    const specs = new TypeSpecs(options.types);
    this.combatants = scenario.robots.map(({ type, name }, index) => {
      const spec = specs.named(type);
      const Kind = spec.thinks ? ThinkingCombatant : Combatant;
      return new Kind(this, this.field, index, name, teamOf[index]!, spec);
    });
    this.placement = new Placement(this.field, scenario.robots, this.combatants);
  }

  /** The sole survivor, if there is one. It may be in the queue, if its rival destroyed itself. */
  get winner(): Combatant | undefined {
    return this.alive === 1 ? this.anySurvivor : undefined;
  }

  /** The index in the lineup of the last team left, if there is one. */
  get winningTeam(): number | undefined {
    return this.teamsLeft === 1 ? this.anySurvivor.team : undefined;
  }

  /** How the battle has ended. Only a battle with teams has a `winningTeam`. */
  get outcome(): { steps: number; reason: EndReason; winningTeam?: string | null } {
    const reason = this.teamsLeft > 1 ? 'time-up' : this.winner ? 'last-robot' : 'last-team';
    const winningTeam = this.lineup.teams[this.winningTeam ?? -1]?.name ?? null;
    return { steps: this.step, reason, ...(this.radio && { winningTeam }) };
  }

  start(seed: number): void {
    const { combatants, field } = this;
    for (let combatant = this.first; combatant; combatant = combatant.next)
      field.clear(combatant.cell);
    let previous: Combatant | undefined;
    this.radio &&= new Radio();
    this.step = this.turns = 0;
    for (const combatant of combatants) {
      combatant.reset(seed, this.lives);
      this.outByTeam[combatant.team] = 0;
      this.link(previous, combatant);
      previous = combatant;
    }
    this.link(previous, undefined);
    this.queue.length = 0;
    this.battleId = ++battlesStarted;
    this.alive = combatants.length;
    this.teamsLeft = this.outByTeam.length;
    this.due = undefined;
    this.isOver = false;
    this.random = new Random(seed);
    this.placement.placeAll(this.random);
    if (this.log) for (const combatant of combatants) this.logEntry(combatant);
    if (this.teamsLeft === 1) this.end();
  }

  /** Events go to the log from now on. Without one, none is built. */
  keep(log: EventLog | undefined): void {
    this.log = log;
    for (const combatant of this.combatants) combatant.log = log;
  }

  playTurn(): void {
    if (this.isOver) return;
    // A robot may run a battle of its own while it thinks.
    const outer = controls;
    this.due = this.giveTurn(this.due ?? this.beginStep());
    if (this.due === undefined && !this.hasNextStep) this.end();
    lendControls(outer);
  }

  playToEnd(): void {
    while (this.due !== undefined) this.playTurn();
    if (this.isOver) return;
    const outer = controls;
    while (this.hasNextStep) {
      let due: Combatant | undefined = this.beginStep();
      do due = this.giveTurn(due);
      while (due !== undefined);
    }
    this.end();
    lendControls(outer);
  }

  destroy(victim: Combatant): void {
    this.field.clear(victim.cell);
    this.link(victim.previous, victim.next);
    if (loseLife(victim, this.combatants.length - this.alive)) return this.queue.push(victim.index);
    this.alive--;
    const { robots } = this.lineup.teams[victim.team]!;
    if (++this.outByTeam[victim.team]! === robots.length) this.teamsLeft--;
  }

  private get anySurvivor(): Combatant {
    return this.first ?? this.combatants[this.queue.at(0)]!;
  }

  private get hasNextStep(): boolean {
    return this.teamsLeft > 1 && this.step < this.lastStep;
  }

  /** Returns whose turn is next, unless this one ends the step. */
  private giveTurn(combatant: Combatant): Combatant | undefined {
    lendControls(combatant);
    combatant.playTurn();
    this.turns++;
    return this.teamsLeft > 1 ? combatant.next : undefined;
  }

  private beginStep(): Combatant {
    this.step++;
    if (this.log !== undefined) this.log.add({ type: 'step', step: this.step });
    if (this.queue.length > 0) this.reEnter(this.combatants[this.queue.shift()]!);
    return this.first!;
  }

  private reEnter(combatant: Combatant): void {
    combatant.reEnter();
    placeAnywhere(this.field, combatant, this.random);
    let previous: Combatant | undefined;
    let next = this.first;
    while (next !== undefined && next.index < combatant.index) {
      previous = next;
      next = next.next;
    }
    this.link(previous, combatant);
    this.link(combatant, next);
    this.logEntry(combatant);
  }

  private logEntry(robot: Combatant): void {
    this.log?.add({ type: 'enter', robot: robot.index, x: robot.x, y: robot.y, ...robot.carried });
  }

  private end(): void {
    this.isOver = true;
    if (this.log === undefined) return;
    const { steps, reason, ...team } = this.outcome;
    this.log.add({ type: 'end', steps, reason, winner: this.winner?.index ?? null, ...team });
  }

  private link(previous: Combatant | undefined, next: Combatant | undefined): void {
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next !== undefined) next.previous = previous;
  }
}
