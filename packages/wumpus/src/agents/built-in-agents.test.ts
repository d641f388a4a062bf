import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import { BUILT_IN_AGENTS } from './built-in-agents.ts';
import { advise } from '../analysis/coach.ts';
import {
  allCourseWorlds,
  Game,
  playGame,
  randomWorld,
  type RulesName,
  type World,
} from '../index.ts';
import { RULES_NAMES } from '../game/rules.ts';

function play(name: string, world: World, rules: RulesName): Game {
  const { game, fault } = playGame({ world, rules, agent: BUILT_IN_AGENTS.get(name)! });
  if (fault) throw fault.cause;
  return game;
}

const anyRules = fc.constantFrom(...RULES_NAMES);

describe('cautious', () => {
  it('never dies in a world from the prior', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      expect(['won', 'left']).toContain(play('cautious', randomWorld(rules, seed), rules).outcome);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  it('shoots its way to guarded gold', () => {
    const world = cave('. . W G', '. . . P', '. . . .', '. . . .');
    for (const rules of RULES_NAMES) expect(play('cautious', world, rules).outcome).toBe('won');
  });
});

describe('best', () => {
  it('wins 2,561 of the course worlds', () => {
    const won = allCourseWorlds().filter((world) => play('best', world, 'course').score === 1);
    expect(won).toHaveLength(2561);
  });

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

it('both finish any cave that a file can hold, under any rules', () => {
  const side = fc.integer({ min: 2, max: 10 });
  const anyWorld = fc.tuple(side, side).chain(([width, height]) => {
    const cell = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });
    const things = fc.record({ wumpus: cell, gold: cell, pits: fc.array(cell, { maxLength: 5 }) });
    return things.map((world) => ({ width, height, ...world }));
  });
  const cell = fc.record({ x: fc.nat(3), y: fc.nat(3) });
  const anyCourseWorld = fc
    .tuple(cell, cell, cell)
    .map(([wumpus, gold, pit]) => ({ width: 4, height: 4, wumpus, gold, pits: [pit] }));
  const property = fc.property(anyRules, fc.oneof(anyWorld, anyCourseWorld), (rules, world) => {
    for (const name of ['best', 'cautious']) {
      expect(['won', 'died', 'left']).toContain(play(name, world, rules).outcome);
    }
  });
  fc.assert(property, { numRuns: 400 });
});
