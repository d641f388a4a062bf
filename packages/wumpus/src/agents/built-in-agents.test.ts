import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import { play } from '../../test/play.ts';
import { advise } from '../analysis/coach.ts';
import { Game, randomWorld } from '../index.ts';
import { RULES_NAMES } from '../game/rules.ts';

const anyRules = fc.constantFrom(...RULES_NAMES);

describe('cautious', () => {
  it('shoots its way to guarded gold', () => {
    const world = cave('. . W G', '. . . P', '. . . .', '. . . .');
    for (const rules of RULES_NAMES) expect(play('cautious', world, rules).outcome).toBe('won');
  });
});

describe('best', () => {
  it('leaves at once when the start is breezy', () => {
    const world = cave('. . W G', '. . . .', '. . . .', '. P . .');
    expect(play('best', world, 'uci').score).toBe(-1);
  });

  it('takes a risk that pays', () => {
    const world = cave('. P . G', '. . . .', '. . . P', '. . . W');
    const walledIn = cave('W . P G', '. . . .', '. . . P', '. . . .');
    expect(play('best', world, 'textbook').outcome).toBe('won');
    expect(play('cautious', walledIn, 'textbook').outcome).toBe('left');
    expect(play('best', walledIn, 'textbook').outcome).toBe('won');
  });

  it.each(['textbook', 'uci'] as const)('gets home before time is up under %s rules', (rules) => {
    const corner = { x: 6, y: 6 };
    const world = { width: 7, height: 7, wumpus: corner, gold: corner, pits: [corner] };
    const game = played(world, rules, 'l'.repeat(960));
    while (!game.isOver) game.act(advise(game)!.action);
    expect(game.outcome).toBe('left');
    expect(game.moves.length).toBeGreaterThan(975);
  });

  it('is what the coach advises, move by move', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      const game = new Game(randomWorld(rules, seed), rules);
      for (let advice; (advice = advise(game));) game.act(advice.action);
      expect(game.outcome).not.toBe('timeout');
      expect(advise(new Game(game.world, rules))!.action).toBe(
        play('best', game.world, rules).moves[0]!.action,
      );
    });
    fc.assert(property, { numRuns: 60 });
  });
});
