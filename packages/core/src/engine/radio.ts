import type { Message } from '../model/teams.ts';

/** A robot, as the radio needs it. */
interface Station {
  readonly index: number;
  readonly team: number;
  readonly step: number;
  /** The step in which it last came onto the field. */
  readonly enteredIn: number;
}

/** The teams' messages of the last two steps. */
export class Radio {
  readonly #byTeam = new Map<number, (Message & { sender: number; step: number })[]>();

  send({ index, team, step }: Station, message: Message): void {
    let sent = this.#byTeam.get(team) ?? [];
    if (sent.at(-1)?.step !== step) sent = sent.filter((each) => each.step === step - 1);
    sent.push({ ...message, sender: index, step });
    this.#byTeam.set(team, sent);
  }

  /**
   * Since a robot's last turn, later robots have sent in the step before, and earlier ones in this
   * step. It gets copies, so that no reader can change what another reads.
   */
  messagesFor({ index, team, step: now, enteredIn }: Station): Message[] {
    return (this.#byTeam.get(team) ?? [])
      .filter(({ sender, step }) => sender !== index && step === (sender < index ? now : now - 1))
      .filter(({ step }) => step >= enteredIn)
      .map(({ from, data }) => ({ from, data: [...data] }));
  }
}
