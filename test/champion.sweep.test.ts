import { expect, it } from 'vitest';
import { HELD_OUT_RIVALS } from '../bench/rival-family.ts';
import { Champion, playTournament } from '../packages/core/dist/index.js';

// The other rivals are far weaker. The benchmark has them all.
it.each(['WanderStill', 'WanderRestless', 'TravelStill', 'TravelRestless'])(
  'Champion beats %s, which never stops moving',
  (name) => {
    const pair = { Champion, [name]: HELD_OUT_RIVALS[name]! };
    expect(playTournament(pair, { seed: 2, rounds: 400 }).comparison!.low).toBeGreaterThan(0.5);
  },
);
