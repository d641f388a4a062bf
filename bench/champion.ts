// How Champion scores against Seeker and both halves of the family of rivals, with 95 % intervals.
// The same on every machine.
import { Champion, playTournament, Seeker } from '../packages/core/dist/index.js';
import { HELD_OUT_RIVALS, TUNING_RIVALS } from './rival-family.ts';

const ROUNDS = 1000;
const percent = (share: number): string => (100 * share).toFixed(1);

for (const [title, rivals] of Object.entries({
  'Tuned against': { Seeker, ...TUNING_RIVALS },
  'Not tuned against': HELD_OUT_RIVALS,
})) {
  const rows = Object.entries(rivals).map(([name, rival]) => {
    const pair = { Champion, [name]: rival };
    const { score, low, high } = playTournament(pair, { seed: 2, rounds: ROUNDS }).comparison!;
    return [name, { 'score %': percent(score), interval: `${percent(low)} to ${percent(high)}` }];
  });
  console.log(title);
  console.table(Object.fromEntries(rows));
}
