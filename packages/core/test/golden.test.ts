// A seed gives the same battle in every release. If this fails, fix the code and not the fixture.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { Battle, deriveSeed, parseScenario } from '../src/index.ts';
import golden2025 from './fixtures/golden-battles-2025.json' with { type: 'json' };
import golden from './fixtures/golden-battles.json' with { type: 'json' };

it.each([...golden.battles, ...golden2025.battles])(
  '$title, seed $seed',
  ({ scenario, seed, lives, events, result }) => {
    const battle = new Battle(parseScenario(scenario), { seed, lives });
    const digest = createHash('sha256')
      .update(JSON.stringify([...battle.events()]))
      .digest('hex');
    expect(battle.run()).toMatchObject(result);
    expect(digest).toBe(events);
  },
);

it.each(golden.derivedSeeds)(
  'game $index of seed $seed has the seed $derived',
  ({ seed, index, derived }) => {
    expect(deriveSeed(seed, index)).toBe(derived);
  },
);
