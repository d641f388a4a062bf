import type { View } from '@robotwar/core';
import { describeThrown, type Combatant } from '@robotwar/core/internal/engine';
import { ACTIONS, LIMITS } from '@robotwar/core/internal/model';
import { perform, Seen } from '@robotwar/core/internal/robot';
import type { Controls, PackedView, ThinkingControls } from '@robotwar/core/internal/robot';
import type { TypeDescription } from '../program/exported-robots.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import type { LoadedProgram } from './loaded-program.ts';
import type { MachinePool } from './machine-pool.ts';
import type { Machine } from './machine.ts';
import { decode, Order, Request, Slot, SUPPLIES } from '../protocol/mailbox.ts';
import { SandboxFailure, type Remote } from '../remote/remotes.ts';
import { printFor } from '../program/surroundings.ts';

/** The sandbox whose request the engine is deciding on. */
let asking: RobotSandbox | undefined;

/** The line of a sandboxed robot's illegal action. Its other faults name their own lines. */
export function locateRequest(): string | undefined {
  return asking?.placeOfRequest();
}

function packView({ cells }: View): PackedView {
  let packed = 0;
  for (let place = 0; place < 9; place++) {
    const { enemy, friend, inField } = cells[place]!;
    if (!inField) packed |= Seen.wall << (2 * place);
    else if (enemy || friend) packed |= (enemy ? Seen.enemy : Seen.friend) << (2 * place);
  }
  return packed;
}

function postSenses(controls: ThinkingControls, box: Int32Array): void {
  const { supplies, range, knownEnemies, freeNeighbours } = controls;
  SUPPLIES.forEach((supply, place) => (box[Slot.supplies + place] = supplies[supply]));
  box[Slot.range] = range.declared === 'neighbours' ? 0 : range.distance;
  box[Slot.known] = knownEnemies.length;
  let taken = 0b010101_010001_010101;
  for (const { dx, dy } of freeNeighbours) taken -= Seen.enemy << (2 * (3 * dy + dx + 4));
  box[Slot.free] = taken;
}

/** One robot's machine. The guest only asks: the engine's controls decide, as for any robot. */
export class RobotSandbox implements Remote {
  #machine!: Machine;
  #battleId: number | undefined;
  #controls!: Controls;
  /** The step of the turn under way. */
  #step = 0;
  #says = 0;
  #thinks = false;
  #refusal: { place: string | undefined } | undefined;

  constructor(
    private readonly loaded: LoadedProgram,
    private readonly pool: MachinePool,
  ) {}

  reset(battleId: number): void {
    if (battleId !== this.#battleId) this.#machine = this.pool.lend(battleId);
    this.#battleId = battleId;
    this.#machine.onRequest = (text) => this.#answer(text);
    this.#machine.restore(this.loaded.image.snapshot);
    this.#step = 0;
  }

  build({ name: type, thinks }: TypeDescription, controls: Controls): void {
    this.#thinks = thinks;
    const { name, width, height, walls } = controls;
    const facts = { type, name, width, height, hasWalls: walls !== undefined };
    this.#order(Order.build, controls, JSON.stringify(facts));
  }

  playTurn(controls: Controls): void {
    this.#order(Order.turn, controls);
  }

  choose(offered: readonly string[], controls: Controls): unknown {
    return JSON.parse(this.#order(Order.choose, controls, JSON.stringify(offered))!);
  }

  placeOfRequest(): string | undefined {
    if (this.#refusal === undefined) {
      this.#refusal = { place: undefined };
      try {
        this.#refusal.place = this.loaded.locate(this.#machine.order(Order.trace, ''));
      } catch {
        // A guest at the end of its fuel or stack cannot tell. It meets that limit again itself.
      }
    }
    return this.#refusal.place;
  }

  #order(order: number, controls: Controls, text?: string): string | undefined {
    const machine = this.#machine;
    if (controls.step !== this.#step) {
      this.#step = controls.step;
      this.#says = 0;
      this.#refusal = undefined;
      machine.refuel(SANDBOX_LIMITS.fuelPerTurn);
    }
    this.#controls = controls;
    this.#postState();
    const { fuel } = machine;
    try {
      return machine.order(order, text);
    } catch (thrown) {
      if (this.#says > LIMITS.saysPerTurn) throw new SandboxFailure('it said too much');
      throw this.loaded.faultOf(thrown);
    } finally {
      this.loaded.fuelBurnt += fuel - machine.fuel;
    }
  }

  #postState(): void {
    const box = this.#machine.mailbox;
    const { x, y, lives, kills, step, budget } = this.#controls as Combatant;
    box[Slot.budget] = budget.left;
    box[Slot.x] = x;
    box[Slot.y] = y;
    box[Slot.lives] = lives;
    box[Slot.kills] = kills;
    box[Slot.step] = step;
    if (this.#thinks) postSenses(this.#controls as ThinkingControls, box);
  }

  /** Returns what a question asks for, or the reason why an action is refused. */
  #answer(text: string | undefined): string | undefined {
    const subject = this.#machine.mailbox[Slot.subject];
    const senses = this.#controls as Partial<ThinkingControls>;
    if (subject === Request.random) return void this.#throwDice();
    if (subject === Request.knownEnemies) return JSON.stringify(senses.knownEnemies);
    if (subject === Request.heldUpgrades) return JSON.stringify(senses.heldUpgrades);
    if (subject === Request.messages) return JSON.stringify(senses.messages);
    if (subject === Request.draw) return void this.#serveDrawing();
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    asking = this;
    try {
      return void this.#forward(text);
    } catch (refusal) {
      // Also where no log asks for it, so that a battle burns the same fuel with and without one.
      this.placeOfRequest();
      return describeThrown(refusal);
    } finally {
      asking = undefined;
      this.#postState();
    }
  }

  #throwDice(): void {
    const box = this.#machine.mailbox;
    const { random } = this.#controls;
    box[Slot.answer] = box[Slot.dx]! > 0 ? random.below(box[Slot.dx]!) : random.float() * 2 ** 32;
  }

  #serveDrawing(): void {
    const [says, refusal] = [this.#says, this.#refusal];
    this.#controls.draw(() => this.#machine.takeDrawing());
    [this.#says, this.#refusal] = [says, refusal];
  }

  #forward(text: string | undefined): void {
    const controls = this.#controls;
    const box = this.#machine.mailbox;
    const subject = box[Slot.subject]!;
    const name = ACTIONS[subject];
    const told = (text === undefined ? '' : JSON.parse(text)) as never;
    if (subject === Request.print) return printFor(controls, told);
    if (name === 'say') this.#says++;
    if (name === 'say' || name === 'send') return controls[name](told);
    const dx = text === undefined ? box[Slot.dx]! : decode(told[0]);
    const dy = text === undefined ? box[Slot.dy]! : decode(told[1]);
    const { walls, x, y } = controls;
    if (subject === Request.wall) box[Slot.answer] = Number(walls?.has(dx, dy));
    if (subject === Request.line) box[Slot.answer] = Number(walls?.blocksLine(x, y, dx, dy));
    if (name !== undefined) perform({ do: name, dx, dy }, controls);
    if (name === 'look' || name === 'scout') box[Slot.answer] = packView(controls.view);
  }
}
