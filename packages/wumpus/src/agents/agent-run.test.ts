import { expect, it } from 'vitest';
import { cave } from '../../test/caves.ts';
import { Agent, AgentRun, playGame, RandomAgent, type Action, type Percept } from '../index.ts';

const world = cave('. . . G', 'W . . .', '. . . .', '. . P .');

function agentThat(process: (percept: Percept) => unknown): () => Agent {
  return () =>
    new (class extends Agent {
      process = process as Agent['process'];
    })();
}

it('keeps one agent for all tries, and tells it when each begins and ends', () => {
  const calls: string[] = [];
  class Counter extends Agent {
    tries = 0;
    override initialize(): void {
      calls.push(`initialize ${++this.tries}`);
    }
    process(): Action {
      return this.tries === 1 ? 'forward' : 'climb';
    }
    override gameOver(score: number): void {
      calls.push(`over ${score}`);
    }
  }
  playGame({ world, rules: 'uci', agent: () => new Counter() })
    .retry()
    .finish();
  expect(calls).toEqual(['initialize 1', 'over -1002', 'initialize 2', 'over -1']);
});

it('tells the size only where the rules do, and hands over nothing that changes the game', () => {
  const seen: unknown[] = [];
  class Meddler extends Agent {
    process(percept: Percept): Action {
      seen.push(this.size, Object.keys(this), Reflect.set(this.rules, 'winReward', 5));
      Reflect.set(percept, 'glitter', true);
      return 'climb';
    }
  }
  playGame({ world, rules: 'textbook', agent: () => new Meddler() });
  const { game } = playGame({ world, rules: 'uci', agent: () => new Meddler() });
  expect(seen).toEqual([{ width: 4, height: 4 }, [], false, undefined, [], false]);
  expect(game.start.percept.glitter).toBe(false);
});

it.each([
  [agentThat(() => 'jump'), 'returned "jump", which is none of forward'],
  [agentThat(() => undefined), 'returned undefined'],
  [agentThat(() => Object.create(null)), 'returned an object'],
  [agentThat(() => JSON.parse('{')), 'JSON'],
  [(): Agent => JSON.parse('{'), 'JSON'],
])('reports fault %# and leaves the game unfinished', (agent, message) => {
  const run = playGame({ world, agent });
  expect(run.fault?.message).toContain(message);
  expect([run.isOver, run.game.outcome, run.step()]).toEqual([true, 'unfinished', undefined]);
});

it('stops an agent that goes round in circles', () => {
  const { game } = playGame({ world, agent: agentThat(() => 'left') });
  expect([game.outcome, game.moves.length]).toEqual(['timeout', 1000]);
});

it('keeps what an agent says with its move, within bounds', () => {
  class Talker extends Agent {
    process(): Action {
      for (let i = 0; i < 100; i++) this.say('x'.repeat(1000));
      return 'forward';
    }
  }
  const { remarks } = playGame({ world, agent: () => new Talker() });
  expect(remarks.map(({ move }) => move)).toEqual([...Array(20).fill(0), ...Array(20).fill(1)]);
  expect(remarks[0]!.text).toHaveLength(500);
});

it('repeats a random agent for a seed', () => {
  const keys = (seed: number): string => {
    const run = new AgentRun({ world, seed, agent: () => new RandomAgent() });
    return Array.from({ length: 8 }, () => run.step()?.action[0]).join('');
  };
  expect([keys(1), keys(2)]).toMatchInlineSnapshot(`
    [
      "rssflfsf",
      "srff",
    ]
  `);
});
