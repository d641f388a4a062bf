import { playRange, runExperiment } from '@robotwar/core/internal/support';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cave } from '../../test/caves.ts';
import { AgentTimeout } from '../agents/agent.ts';
import { RULES_NAMES } from '../game/rules.ts';
import { Agent, CautiousAgent, RULES, type Action, type AgentFactory } from '../index.ts';
import { evaluationExperiment, type EvaluationSetup } from './evaluation.ts';
import { hangLogBytes } from './faults.ts';

const SETUP: EvaluationSetup = {
  rules: 'textbook',
  agents: ['a', 'b'],
  tries: 1,
  review: false,
  seed: 1,
};

const doing = (process: () => Action) => () =>
  new (class extends Agent {
    process = process;
  })();
const throwing = (error: Error) =>
  doing(() => {
    throw error;
  });
const climber = doing(() => 'climb');
const cautious = () => new CautiousAgent();

function evaluate(agents: AgentFactory[], worlds: number, setup: Partial<EvaluationSetup> = {}) {
  return runExperiment(evaluationExperiment({ ...SETUP, ...setup }), { agents }, worlds);
}

describe('a fault', () => {
  it.each(RULES_NAMES)('costs what a death costs under %s rules', (rules) => {
    const { agents, comparisons } = evaluate([throwing(new Error()), climber], 20, { rules });
    expect(agents[0]).toMatchObject({ faults: 20, hangs: 0, unplayed: 0 });
    expect(agents[0]!.score.mean + RULES[rules].deathCost).toBe(0);
    expect(comparisons[0]!.verdict).toBe(rules === 'course' ? 'too-close' : 'worse');
  });

  class Sore extends CautiousAgent {
    override gameOver() {
      throw new Error();
    }
  }

  it('after the last move takes back a win, in the gap too', () => {
    const setup = { rules: 'course', review: true } as const;
    const [sore, fine] = evaluate([() => new Sore(), cautious], 50, setup).agents;
    expect(sore).toMatchObject({ wins: 0, faults: 50, score: { mean: 0 } });
    expect(sore!.gap!.mean).toBeCloseTo(fine!.gap!.mean + fine!.score.mean, 10);
  });

  it('after a death is not charged again', () => {
    const agents = [() => Object.assign(new Sore(), { process: (): Action => 'forward' })];
    const experiment = evaluationExperiment({ ...SETUP, agents: ['a'] });
    const worlds = [{ world: cave('. G', '. W') }];
    expect(runExperiment(experiment, { agents, worlds }, 1).agents[0]!.score.mean).toBe(-1001);
  });
});

describe('an agent that hangs', () => {
  let waits = 0;
  /** In one world of `every`, by its own random numbers. */
  const hanging = (every: number) => () =>
    new (class extends CautiousAgent {
      override initialize() {
        super.initialize();
        if (this.random.below(every) > 0) return;
        waits++;
        throw new Error('no answer', { cause: new AgentTimeout() });
      }
    })();

  it('stops at its fifth hang, while the others play on', () => {
    const { worlds, agents, comparisons } = evaluate([throwing(new AgentTimeout()), climber], 30);
    expect(worlds).toBe(30);
    expect(agents).toMatchObject([
      { faults: 5, hangs: 5, unplayed: 25, score: { mean: -1000 } },
      { unplayed: 0, score: { mean: -1 } },
    ]);
    expect(comparisons).toMatchObject([{ worlds: 5, verdict: 'worse' }]);
  });

  it('is not waited for in every try', () => {
    const { agents } = evaluate([hanging(1), climber], 3, { tries: 100 });
    expect(agents[0]).toMatchObject({ hangs: 5, faults: 100, unplayed: 2, score: { mean: -1000 } });
  });

  it('is never called better', () => {
    const pair = [hanging(20), throwing(new Error())];
    for (const agents of [pair, pair.toReversed()]) {
      expect(evaluate(agents, 300).comparisons[0]!.verdict).toBe('incomplete');
    }
  });

  it('gets one result however the worlds are shared out', () => {
    const agents = [hanging(2), climber, hanging(4)];
    const experiment = evaluationExperiment({ ...SETUP, agents: ['a', 'b', 'c'] });
    const whole = runExperiment(experiment, { agents }, 40);
    expect(new Set(whole.agents.map(({ unplayed }) => unplayed)).size).toBe(3);
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 39 }), { maxLength: 8 });
    const property = fc.property(cuts, fc.boolean(), (inner, isShared) => {
      const ends = [0, ...inner.toSorted((a, b) => a - b), 40];
      const hangMemory = isShared ? new ArrayBuffer(hangLogBytes(3)) : undefined;
      const ranges = ends.slice(1).map((to, i) => ({ from: ends[i]!, to }));
      // The later worlds first, as a fast thread may play them.
      const parts = ranges
        .toReversed()
        .map((range) =>
          playRange(experiment.player({ agents, hangMemory }), range, experiment.empty()),
        );
      const total = experiment.empty();
      for (const part of parts.toReversed())
        experiment.add(total, JSON.parse(JSON.stringify(part)));
      expect(experiment.summarize(total)).toEqual(whole);
    });
    fc.assert(property, { numRuns: 10 });
  });

  it('is not waited for by a thread that shares the log', () => {
    const players = { agents: [hanging(1), climber], hangMemory: new ArrayBuffer(hangLogBytes(2)) };
    const { player, empty } = evaluationExperiment(SETUP);
    waits = 0;
    for (const from of [0, 10]) playRange(player(players), { from, to: from + 10 }, empty());
    expect(waits).toBe(5);
  });
});
