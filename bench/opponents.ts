// How the strongest built-in robots score, with 95 % intervals. The same on every machine.
import {
  GenericRobot,
  Hunter,
  playTournament,
  RoboCop,
  Seeker,
  Tactician,
} from '../packages/core/dist/index.js';
import { CornerGrid, RovingGrid, Sentry } from './rivals.ts';

const ROUNDS = 1000;
const percent = (share: number): string => (100 * share).toFixed(1);

const rows = [
  { Hunter, RoboCop },
  { CornerGrid, Hunter },
  { Seeker, Hunter },
  { Seeker, CornerGrid },
  { Seeker, RovingGrid },
  { Sentry, GenericRobot },
  { Tactician, GenericRobot },
  { Tactician, Sentry },
].map((pair) => {
  const { name, against, score, low, high } = playTournament(pair, {
    seed: 2,
    rounds: ROUNDS,
  }).comparison!;
  return {
    name,
    against,
    'score %': percent(score),
    interval: `${percent(low)} to ${percent(high)}`,
  };
});
console.table(rows);
