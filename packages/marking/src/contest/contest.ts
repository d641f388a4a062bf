// What a contest of robots and one of agents have in common.

export interface Entrant {
  /** It changes with the student's code, and with nothing else. */
  readonly version: string;
  /** What the site calls it. */
  readonly name: string;
  /** Of its page, the same in every week. */
  readonly number: number;
  /** A built-in's name, or FILE:CLASS. */
  readonly word: string;
  /** Absent for a landmark. `key` finds the student in next week's download. */
  readonly owner?: {
    readonly key: string;
    readonly student: string;
    readonly id: number | null;
    /** The private copy of their files. */
    readonly home: string;
  };
}

export interface Standing {
  readonly entrant: Entrant;
  /** Elo, or an agent's score, with its 95 % interval. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
  readonly games: number;
  /** Its share of the points against others. */
  readonly against: readonly { entrant: Entrant; games: number; share: number }[];
}

/** A duel, or one world as each of two agents played it. */
export interface Exhibit {
  readonly caption: string;
  /** How far the first entrant was ahead. */
  readonly lead: number;
  readonly players: readonly { kind: 'battle' | 'cave'; data: object; title?: string }[];
}

/** Why an entrant cannot go on. */
export interface Trouble {
  readonly version: string;
  readonly reason: string;
  /** False if the clock or this machine had a part in it, so that another run may differ. */
  readonly isLasting: boolean;
}

export interface PlayedMatch {
  /** The two entrants' versions. */
  readonly sides: readonly [string, string];
  readonly seed: number;
  /** The first side's points in each game: 0, 0.5 or 1. Two games in a row share a seed. */
  readonly points: readonly number[];
}

export interface Ranking {
  /** The best first, landmarks included. */
  readonly standings: readonly Standing[];
  /** The fingerprint of the rules under which the matches and troubles hold. */
  readonly rules: string;
  readonly matches: readonly PlayedMatch[];
  readonly troubles: readonly Trouble[];
  /** All that the ratings rest on, and those of this run. */
  readonly games: number;
  readonly played: number;
  readonly measure: 'Elo' | 'Score';
  /** A sentence on the games. */
  readonly setting: string;
  format(score: number): string;
  /** Games to watch, its losses first. */
  gamesOf(entrant: Entrant): Promise<Exhibit[]>;
  /** A game of the knockout. `index` tells it from every other. */
  meet(first: Entrant, second: Entrant, index: number): Promise<Exhibit>;
}

export type OnProgress = (unit: string, done: number, total: number) => void;

/** A fault's own message can quote the student's code, and name their files. */
export const SOME_FAULT = 'an error or an illegal action';

export const ofStudents = ({ standings }: Ranking): Standing[] =>
  standings.filter(({ entrant }) => entrant.owner);
