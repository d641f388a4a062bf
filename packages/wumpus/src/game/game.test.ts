import { describe, expect, it } from 'vitest';
import { cave, played } from '../../test/caves.ts';
import {
  Game,
  Player,
  Position,
  replayGame,
  Wumpus,
  WumpusWorld,
  type Action,
  type RulesName,
} from '../index.ts';

const WORLD = cave('. . . .', 'W . . .', '. G . .', '. . P .');
const turns = (count: number) => Array<Action>(count).fill('left');

describe('the course game', () => {
  it('is won by entering the gold, and has no points', () => {
    const game = played(WORLD, 'course', 'frf');
    expect(game.moves.map(({ score }) => score)).toEqual([0, 0, 1]);
    expect(game.outcome).toBe('won');
    expect(game.moves[0]!.percept.stench).toBe(true);
  });

  it('is lost in a pit or to the Wumpus, even on the gold', () => {
    expect(played(WORLD, 'course', 'ff').now).toMatchObject({ event: 'eaten', score: 0 });
    expect(played(WORLD, 'course', 'rff').now).toMatchObject({ event: 'fell', outcome: 'died' });
    expect(played({ ...WORLD, gold: WORLD.wumpus }, 'course', 'ff').outcome).toBe('died');
  });

  it('has three arrows, and a dead Wumpus is harmless but smells', () => {
    const game = played(WORLD, 'course', 'rslsssfff');
    const shots = game.moves.filter(({ action }) => action === 'shoot');
    expect(shots.map(({ event }) => event)).toEqual(['missed', 'hit', 'missed', 'no-arrow']);
    expect(shots.map(({ percept }) => percept.scream)).toEqual([false, true, false, false]);
    expect(game.moves.slice(-3).map(({ percept }) => percept.stench)).toEqual([true, false, true]);
    expect(game.isOver).toBe(false);
  });

  it('lets what is on the start take effect at once', () => {
    expect(new Game({ ...WORLD, gold: { x: 0, y: 0 } }).outcome).toBe('won');
    expect(new Game({ ...WORLD, pits: [{ x: 0, y: 0 }] }).outcome).toBe('died');
  });
});

describe('the rule sets with points', () => {
  it('pay for carrying the gold out, and only at the exit', () => {
    const game = played(WORLD, 'textbook', 'flfgclflfc');
    expect(game.moves[2]!.percept.glitter).toBe(true);
    expect(game.moves[3]!.percept.glitter).toBe(false);
    expect(game.moves[4]!.event).toBe('no-exit');
    expect(game).toMatchObject({ outcome: 'won', score: 990 });
    expect(played(WORLD, 'uci', 'c')).toMatchObject({ outcome: 'left', score: -1 });
    expect(played(WORLD, 'uci', 'ff')).toMatchObject({ outcome: 'died', score: -1002 });
  });

  it('differ in the price of the arrow and in when time is up', () => {
    expect(played(WORLD, 'textbook', 'ss').score).toBe(-11);
    expect(played(WORLD, 'uci', 'ss').score).toBe(-12);
    const spin = (rules: RulesName) =>
      replayGame(WORLD, rules, ['shoot', ...turns(2000)], { untimed: false });
    expect(spin('textbook')).toMatchObject({ outcome: 'timeout', score: -1009 });
    expect(spin('uci')).toMatchObject({ outcome: 'timeout', score: -1001 });
  });

  it('report a bump for one action', () => {
    const bumps = played(WORLD, 'uci', 'rfl').moves.map(({ percept }) => percept.bump);
    expect(bumps).toEqual([false, true, false]);
  });
});

describe.each(['course', 'textbook', 'uci'] as const)('a replay under %s rules', (rules) => {
  function spun(untimed: boolean, most: number): Game {
    const game = new Game(WORLD, rules, { untimed });
    while (!game.isOver && game.moves.length < most) game.act('left');
    return game;
  }

  it.each([999, 1001, 1004])("ends as a person's game of %i turns did", (count) => {
    const { moves, outcome } = spun(true, count);
    // Under uci rules the score ends the game, whoever plays.
    expect(outcome).toBe(rules === 'uci' && count > 1000 ? 'timeout' : 'unfinished');
    expect(replayGame(WORLD, rules, turns(count)).moves).toEqual(moves);
  });

  it("ends in an agent's timeout, unless it is told that a person played", () => {
    const { moves } = spun(false, Infinity);
    const actions = turns(moves.length);
    expect(replayGame(WORLD, rules, actions)).toMatchObject({ moves, outcome: 'timeout' });
    expect(replayGame(WORLD, rules, turns(1000), { untimed: true }).outcome).toBe('unfinished');
  });

  it('stops an endless source of actions', () => {
    function* spin(): Generator<Action> {
      for (;;) yield 'left';
    }
    expect(replayGame(WORLD, rules, spin()).outcome).toBe('timeout');
  });
});

it('refuses a wrong world, rule set or action, and a move after the end', () => {
  expect(() => new Game({ ...WORLD, gold: { x: 4, y: 0 } })).toThrow('[4,0] is no cell');
  expect(() => new Game({ ...WORLD, width: 33 })).toThrow('2 to 32');
  expect(() => new Game(WORLD, 'chess' as 'uci')).toThrow('course, textbook, uci');
  expect(() => new Game(WORLD).act('jump' as Action)).toThrow('not jump');
  expect(() => played(WORLD, 'course', 'ff').act('left')).toThrow('over');
});

describe("the assignment's classes", () => {
  it('move and compare positions', () => {
    const position = new Position(1, 1);
    position.moveRight();
    position.moveUp();
    expect(position.isSamePoint(new Position(2, 2))).toBe(true);
    expect(position.isAdjacent(new Position(1, 1))).toBe(false);
    position.moveLeft();
    expect(position.isAdjacent(new Position(1, 1))).toBe(true);
    position.moveDown();
    expect([position.x, position.y]).toEqual([1, 1]);
  });

  it('stop the player at a wall, and keep their state private', () => {
    const player = new Player();
    player.turnLeft();
    expect(player.moveForward()).toBe(false);
    player.turnRight();
    expect(player.moveForward()).toBe(true);
    player.position.moveUp();
    expect(player.isSamePoint({ x: 0, y: 1 })).toBe(true);
    for (const object of [player, new Wumpus(1, 1), new WumpusWorld(), new Position()]) {
      expect(Object.keys(object)).toEqual([]);
    }
  });

  it('say what happens', () => {
    const world = new WumpusWorld(0, 2, 0, 3, 1, 1);
    expect(world.message).toBe('You are at [0,0], facing up.');
    expect(world.moveForward()).toContain('You smell a stench. You feel a breeze.');
    expect(world.shoot()).toMatch(/scream.*2 arrows left/);
    expect(world.shoot()).toContain('missed');
    world.shoot();
    expect(world.shoot()).toContain('no arrows left');
    world.moveForward();
    expect(world.isOver()).toBe(false);
    expect(world.moveForward()).toBe('You got the gold at [0,3]! You win!');
    expect([world.isOver(), world.outcome]).toEqual([true, 'won']);
    expect(world.turnLeft()).toBe('The game is over.');
  });

  it('put what is not given on free cells off the start', () => {
    const breezes = new Set<boolean>();
    for (let seed = 0; seed < 100; seed++) {
      const world = new WumpusWorld(3, 3, 0, 1, { seed });
      breezes.add(world.message.includes('breeze'));
      expect(world.moveForward()).toContain('You win!');
      expect(new WumpusWorld(0, 1, { seed }).moveForward()).toContain('eats you');
      expect(new WumpusWorld().isOver()).toBe(false);
    }
    expect(breezes.size).toBe(2);
    expect(() => Reflect.construct(WumpusWorld, [1, 2, 3])).toThrow('0, 2, 4 or 6');
  });
});
