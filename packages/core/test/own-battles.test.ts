// The referee and the engine check each other.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Battle, GenericRobot, refereeTrace, replayLines, RoboCop } from '../src/index.ts';
import { BattleTracer, traceLine } from '../src/referee/index.ts';
import { BUILT_IN_TYPES } from '../src/robots/built-in-types.ts';
import { randomScenarios } from './random-scenarios.ts';
import { GENERIC_TYPES, TABLE_TYPES } from './referee.ts';

class Faulty extends RoboCop {
  override onLook() {
    if (this.step % 3 === 0) throw new Error('broken');
    if (this.step % 3 === 1) super.onLook();
  }
}

class Idle extends GenericRobot {
  override onThink() {
    if (this.step % 2 === 0) super.onThink();
  }
}

function traceOf(battle: Battle) {
  const tracer = new BattleTracer(battle.header);
  const events = [...tracer.start(), ...[...battle.events()].flatMap((each) => tracer.add(each))];
  return events.map(traceLine).join('');
}

test.each([
  ['the 2024 edition', TABLE_TYPES],
  ['the 2025 edition', GENERIC_TYPES],
  ['all types together', [...Object.keys(BUILT_IN_TYPES), 'Faulty', 'Idle']],
])('every battle of %s is legal, as a trace and as a replay', (_, types) => {
  const lives = fc.constantFrom(3, 3, 4, 1, 2, 6);
  fc.assert(
    fc.property(randomScenarios(types), fc.nat(), lives, (scenario, seed, lives) => {
      const battle = () => new Battle(scenario, { seed, lives, types: { Faulty, Idle } });
      expect(refereeTrace(traceOf(battle()), { scenario }).findings).toEqual([]);
      expect(refereeTrace([...replayLines(battle())].join('')).findings).toEqual([]);
    }),
    { numRuns: 60 * Number(process.env.REFEREE_SEEDS ?? 1) },
  );
});
