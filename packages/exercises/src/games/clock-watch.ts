/** A pause of the machine can look like a hang, so a game that the clock cut short is played again. */
export class ClockWatch {
  /** Whether a game was cut short twice. Its player does hang, and gets no more second tries. */
  hasCut = false;

  constructor(private readonly cuts: () => number = () => 0) {}

  play<Game>(playOut: () => Game): Game {
    const before = this.cuts();
    const game = playOut();
    const between = this.cuts();
    if (this.hasCut || between === before) return game;
    const again = playOut();
    this.hasCut = this.cuts() > between;
    return again;
  }
}
