// Who meets whom in a round of melees, and in which seats.
import { deriveSeed, Random } from '../support/random.ts';
import type { GameRef } from './games.ts';

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

function shuffled(items: readonly number[], random: Random): number[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]!);
}

/** `size` games for each of the fewest line-ups that give every entrant as many seats. */
export function gamesPerRound(entrants: number, size: number): number {
  return (size * entrants) / greatestDivisor(entrants, size);
}

/**
 * The entrants stand in a shuffled ring, and each line-up takes the next `size` of them, going
 * round more than once if they are few. A line-up plays one seed, with each of it in every seat.
 */
export function drawRound(entrants: number, size: number, seed: number, round: number): GameRef[] {
  const random = new Random(seed, round);
  const ring = shuffled([...Array(entrants).keys()], random);
  const lineUps = gamesPerRound(entrants, size) / size;
  return Array.from({ length: lineUps }, (_, index) => {
    const drawn = [...Array(size).keys()].map((seat) => ring[(index * size + seat) % entrants]!);
    // Copies at even distances would rotate into the same game again.
    const lineUp = shuffled(drawn, random);
    return lineUp.map((_, turned) => ({
      seed: deriveSeed(seed, round * lineUps + index),
      seats: [...lineUp.slice(turned), ...lineUp.slice(0, turned)],
    }));
  }).flat();
}
