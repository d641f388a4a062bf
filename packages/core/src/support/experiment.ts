/** Games `from` up to, but not including, `to`. */
export interface GameRange {
  readonly from: number;
  readonly to: number;
}

/** Plays game `index` and adds it to the tally. A game depends on its index alone. */
export type PlayGame<Tally> = (index: number, tally: Tally) => void;

/**
 * Many independent games, summed up. A tally is plain JSON data, and the tallies of a split add up
 * to that of the whole, so threads, shards and web workers all get one result. Only playing needs
 * the `Players`, which are users' code: saved tallies merge without it.
 */
export interface Experiment<Tally, Result, Players> {
  empty(): Tally;
  player(players: Players): PlayGame<Tally>;
  /** Parts must arrive in the order of their games, so that a "first" stays the first. */
  add(total: Tally, part: Tally): void;
  summarize(tally: Tally): Result;
}

/** Plays a range of games into a tally, and returns it. */
export function playRange<Tally>(
  play: PlayGame<Tally>,
  { from, to }: GameRange,
  tally: Tally,
): Tally {
  for (let index = from; index < to; index++) play(index, tally);
  return tally;
}

/** Plays the first `games` games on this thread. */
export function runExperiment<Tally, Result, Players>(
  experiment: Experiment<Tally, Result, Players>,
  players: Players,
  games: number,
): Result {
  const range = { from: 0, to: games };
  return experiment.summarize(playRange(experiment.player(players), range, experiment.empty()));
}
