import { describeThrown } from '@robotwar/core/internal/engine';
import { NoPlayerError } from '@robotwar/core/internal/support';
import type { Program } from '../program/program.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { outlineOf } from '../program/link.ts';
import { GuestError, type Machine, type Snapshot } from './machine.ts';
import { Order } from '../protocol/mailbox.ts';
import { describePlace, loadProblem, placeIn, placeOfBareThrow } from '../program/places.ts';
import { withPlace, type Place } from '../program/places.ts';
import { inPlainWords, loopAt, type PlayerKind } from '../program/plain-words.ts';
import { SandboxFailure } from '../remote/remotes.ts';

/** What loading a program gave. Another thread can go on from it, and shares its memory. */
export interface ProgramImage {
  readonly snapshot: Snapshot;
  /** What the guest script found in the program. */
  readonly found: unknown;
}

export interface Metered {
  /** The work that its code has done since it was loaded. */
  fuelBurnt(): number;
}

/** A program whose top-level code runs in the sandbox. */
export class LoadedProgram {
  image!: ProgramImage;
  /** By all of its robots or agents, since it was loaded. */
  fuelBurnt = 0;
  /** Not the paths, which would make the guest's memory differ from one folder to the next. */
  readonly #labels: string[];

  constructor(
    private readonly program: Program,
    private readonly kind: PlayerKind,
  ) {
    this.#labels = program.map((_, index) => `<file ${index}>`);
  }

  /** Loads it under a guest script, and hands `use` what that found. Throws an `InputError`. */
  load<Result>(machine: Machine, script: string, use: (found: unknown) => Result): Result {
    machine.boot(script);
    try {
      machine.refuel(SANDBOX_LIMITS.fuelToLoad);
      for (const [index, { code }] of this.program.entries()) {
        machine.evaluate(`guest.bodies.push(${code})`, this.#labels[index]!);
      }
      const found = machine.order(Order.load, JSON.stringify(outlineOf(this.program)));
      this.image = { snapshot: machine.snapshot(), found: JSON.parse(found!) };
      return use(this.image.found);
    } catch (thrown) {
      if (thrown instanceof NoPlayerError) throw thrown;
      const place = thrown instanceof GuestError ? this.#placeOf(thrown) : undefined;
      throw loadProblem(this.program, this.#wordsFor(describeThrown(thrown), place), place);
    }
  }

  locate(stack: unknown): string | undefined {
    return describePlace(placeIn(stack, this.program, this.#labels));
  }

  /** A guest's error as a fault that names its line. */
  faultOf(thrown: unknown): unknown {
    if (!(thrown instanceof GuestError)) return thrown;
    const place = this.#placeOf(thrown);
    const message = withPlace(this.#wordsFor(thrown.message, place), describePlace(place));
    return thrown.isLimit ? new SandboxFailure(message) : new Error(message);
  }

  #wordsFor(message: string, place: Place | undefined): string {
    if (!place || !message.startsWith('TypeError: ')) return message;
    const words = inPlainWords(message, this.program, place, this.kind);
    return words ? `TypeError: ${words}` : message;
  }

  #placeOf({ guestStack, isLimit, message }: GuestError): Place | undefined {
    if (guestStack === '' && !isLimit) return placeOfBareThrow(this.program);
    const place = placeIn(guestStack, this.program, this.#labels);
    return place && isLimit && message.includes('endless loop') ? loopAt(place) : place;
  }
}
