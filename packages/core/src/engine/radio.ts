import type { Message } from '../model/teams.ts';

/** A robot, as the radio needs it. */
interface Station {
  readonly index: number;
  readonly team: number;
  /** The step in which it last came onto the field. */
  readonly enteredIn: number;
}

type ByTeam = Map<number, { readonly sender: number; readonly message: Message }[]>;

/**
 * The teams' messages. Robots take their turns in order, so those sent since a robot's last turn
 * came from later robots in the step before, and from earlier robots in this one.
 */
export class Radio {
  #step = 0;
  #inThisStep: ByTeam = new Map();
  #inLastStep: ByTeam = new Map();

  clear(): void {
    this.#inThisStep.clear();
    this.#inLastStep.clear();
  }

  send({ index, team }: Station, step: number, message: Message): void {
    this.#advanceTo(step);
    if (!this.#inThisStep.has(team)) this.#inThisStep.set(team, []);
    this.#inThisStep.get(team)!.push({ sender: index, message });
  }

  /** They are copies, so that no reader can change what another reads. */
  messagesFor({ index, team, enteredIn }: Station, step: number): Message[] {
    this.#advanceTo(step);
    const before = enteredIn === step ? [] : (this.#inLastStep.get(team) ?? []);
    return [
      ...before.filter(({ sender }) => sender > index),
      ...(this.#inThisStep.get(team) ?? []).filter(({ sender }) => sender < index),
    ].map(({ message }) => ({ from: message.from, data: [...message.data] }));
  }

  #advanceTo(step: number): void {
    if (step === this.#step) return;
    this.#inLastStep = step === this.#step + 1 ? this.#inThisStep : (new Map() as ByTeam);
    this.#inThisStep = new Map();
    this.#step = step;
  }
}
