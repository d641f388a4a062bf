import { describe, expect, it } from 'vitest';
import { cave } from '../../test/caves.ts';
import { actionsForKeys } from '../game/actions.ts';
import { Agent, AgentRun, playGame, reviewGame, type Action } from '../index.ts';
import { CaveSession, gameOf, progressOf } from './index.ts';

const world = cave('. . . G', 'W . . .', '. . . .', '. . P .');
const CAVE = { world, rules: 'course', seed: 0 } as const;
const watching = new CaveSession({ cave: CAVE, player: 'agent', actions: [] });

function playing(keys: string): CaveSession {
  const start = new CaveSession({ cave: CAVE, player: 'person', actions: [] });
  return actionsForKeys(keys)!.reduce((session, action) => session.act(action), start);
}

/** An agent that turns on the spot, and throws after so many turns. */
const spinner = (turns: number) => () =>
  new (class extends Agent {
    process(): Action {
      if (turns-- === 0) throw new Error('dizzy');
      this.say('turning');
      return 'left';
    }
  })();

describe("a person's game", () => {
  it('takes no move while it looks back, and shows each that it takes', () => {
    const before = playing('fr').goTo(0);
    expect(before.act('forward')).toBe(before);
    const after = before.goTo(Infinity).act('forward');
    expect(after).toMatchObject({ cursor: 3, isAtEnd: true, canAct: true });
    expect(after.shown.now.cell).toEqual({ x: 1, y: 1 });
    expect(before.game.moves).toHaveLength(2);
  });

  it('takes no action that is off the menu, or after the end', () => {
    expect(playing('cg').record.actions).toEqual([]);
    expect(playing('ffl')).toMatchObject({ cursor: 2, isOver: true, canAct: false });
  });

  it.each([1000, 1004])('goes on after %i moves, in a worker too', (count) => {
    const actions = Array<Action>(count - 1).fill('left');
    const session = playing('').withProgress({ actions }).goTo(Infinity).act('left');
    expect(session).toMatchObject({ cursor: count, canAct: true });
    expect(gameOf(structuredClone(session.record)).outcome).toBe('unfinished');
    expect(session.goTo(1000).shown.outcome).toBe('unfinished');
  });
});

describe("an agent's game", () => {
  it('takes no move from the viewer', () => {
    expect(watching.act('forward').record.actions).toEqual([]);
  });

  it('comes in without moving the cursor, and times out', () => {
    const run = playGame({ ...CAVE, agent: spinner(Infinity) });
    const session = watching.withProgress(progressOf(run));
    expect(session).toMatchObject({ cursor: 0, isAtEnd: false, isOver: true });
    expect(session.game.outcome).toBe('timeout');
    expect(session.shown.outcome).toBe('unfinished');
  });

  it('can come in a move at a time, and ends at a fault', () => {
    const run = new AgentRun({ ...CAVE, agent: spinner(2) });
    run.step();
    const first = watching.withProgress(progressOf(run)).goTo(1);
    const last = first.withProgress(progressOf(run.finish()));
    expect(first.isOver).toBe(false);
    expect(first.record.remarks).toEqual([{ move: 0, text: 'turning' }]);
    expect(last).toMatchObject({ cursor: 1, isOver: true, record: { fault: 'dizzy' } });
    expect(last.game.outcome).toBe('unfinished');
  });
});

describe('the cursor', () => {
  it('stays within the game, and shows it as it stood', () => {
    const session = playing('ff');
    expect([-1, 1, 3].map((to) => session.goTo(to).cursor)).toEqual([0, 1, 2]);
    expect(session.goTo(1).shown.now).toEqual(session.game.moves[0]);
    expect(session.goTo(1).shownRecord.actions).toEqual(['forward']);
  });

  it('goes back for playback only from the end of a finished game', () => {
    const sessions = [playing('ff'), playing('ff').goTo(1), playing('f')];
    expect(sessions.map((session) => session.forPlayback().cursor)).toEqual([0, 1, 1]);
  });

  it('goes round the moves that cost something', () => {
    const session = playing('llll');
    const flawless = reviewGame(session.game)!;
    const moves = flawless.moves.map((move, at) => ({ ...move, cost: at % 2 ? 0 : 0.1 }));
    const next = (from: number) => session.goTo(from).nextMistake({ ...flawless, moves })!.cursor;
    expect([0, 1, 2, 3, 4].map(next)).toEqual([1, 3, 3, 1, 1]);
    expect(session.nextMistake(flawless)).toBeUndefined();
  });
});
