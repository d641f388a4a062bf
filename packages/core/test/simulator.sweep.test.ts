// The referee against a simulator in C++ that shares no code with it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { refereeTrace } from '../src/index.ts';
import { formatScenario } from '../src/model/scenario.ts';
import { rulesOf, TRIALS, type Edition } from '../src/referee/index.ts';

const SOURCE = fileURLToPath(new URL('../../../test/simulator/simulator.cpp', import.meta.url));
const digest = createHash('sha1').update(readFileSync(SOURCE)).digest('hex');
const folder = join(process.env.ROBOTWAR_CACHE!, `simulator-${digest}`);
const program = join(folder, process.platform === 'win32' ? 'simulator.exe' : 'simulator');
const SEEDS = Number(process.env.REFEREE_SEEDS ?? 1);

beforeAll(() => {
  mkdirSync(folder, { recursive: true });
  if (!existsSync(program)) execFileSync('c++', ['-std=c++17', SOURCE, '-o', program]);
  for (const { name, scenario } of Object.values(TRIALS).flat())
    writeFileSync(join(folder, `${name}.txt`), formatScenario(scenario));
});

function reportsOf(edition: Edition, switches: string) {
  return TRIALS[edition].flatMap(({ name, scenario }) =>
    Array.from({ length: SEEDS * (name.startsWith('crowded') ? 2 : 1) }, (_, seed) => {
      const words = [join(folder, `${name}.txt`), ...switches.split(' ')];
      const env = { ...process.env, SIMULATOR_SEED: String(seed + 1) };
      const trace = execFileSync(program, words, { env, timeout: 60_000, maxBuffer: 1e8 });
      return { run: `${name} ${seed + 1}`, ...refereeTrace(trace, { scenario }) };
    }),
  );
}

const BOTH = {
  'm-second': { axes: 'm-second' },
  'from-1': { origin: '1' },
  'step-is-turn': { step: 'turn' },
  'steps-from-0': { step: 'round' },
  'counts-after': { step: 'round' },
  'four-lives': { lives: '4' },
  'queue-each-turn': { queue: 'turn' },
  delay: {},
  're-enter-last': {},
  'upgrade-at-once': {},
  'upgrade-next-round': { upgrade: 'round' },
  'upgrade-last': {},
  'end-field long-delay': { end: 'field' },
  'no-turn-lines': {},
  'own-types': {},
  'counts-down': { step: 'round' },
  'queue-after-round upgrade-after-round': {},
  'queue-each-turn calls-destroyed': { queue: 'turn' },
  'rests-after-entry': {},
  'rests-after-entry queue-each-turn no-turn-lines': {},
  'rests-after-entry queue-in-own-turn no-turn-lines': {},
  'upgrade-next-round upgrade-last no-turn-lines': {},
  'plays-round-out step-is-turn destruct-final': { step: 'turn' },
  'step-is-turn queue-each-turn re-enter-last upgrade-last from-1 four-lives': { step: 'turn' },
  'm-second delay end-field upgrade-next-round upgrade-last as-started': { axes: 'm-second' },
};
const READINGS = {
  2024: {
    ...BOTH,
    plain: { axes: 'm-first', origin: '0', up: 'y-1', step: 'round', lives: '3', reentry: 'same' },
    'up-x': { up: 'x-1' },
    'up-down mirrored': { up: 'y+1', clockwise: 'y-to-x' },
    'skips-outside': {},
    'skips-outside from-1 up-x': { origin: '1' },
    'as-started': { reentry: 'start' },
    'kill-first': {},
    'kill-first upgrade-at-once': {},
    'kill-after-move': {},
    tramples: {},
  },
  2025: {
    ...BOTH,
    plain: { axes: 'm-first', origin: '0', lives: '3', empty: 'turn', destruct: 'life' },
    'empty-at-once': { empty: 'turn' },
    'empty-at-next-shot': {},
    'destruct-final': { destruct: 'final' },
    'burst-costs-three': { burst: '3' },
    'burst-costs-three prints-burst empty-at-next-shot': {},
    'prints-burst': {},
    'hide-spares': { hide: 'spared' },
  },
};

const IN_BOTH = {
  'leaves-field': 'field',
  stacks: 'cell',
  'loses-turn': 'turns',
  'loses-turn step-is-turn': 'turns',
  'extra-turn': 'turns',
  ghosts: 'turns',
  'long-move': 'move',
  'long-shot': 'shots',
  'kills-twice': 'kills',
  'no-upgrade': 'upgrades',
  'five-lives': 'lives',
  stack: 'lives',
  'all-re-enter': 'lives',
  'plays-alone': 'ending',
  'plays-alone step-is-turn': 'ending',
  'extra-step': 'ending',
  'stops-early': 'ending',
  'no-end': 'ending',
  'wrong-field': 'scenario',
  'drops-robot': 'scenario',
  'ignores-position': 'scenario',
};
const MISTAKES = {
  2024: {
    ...IN_BOTH,
    'fires-first': 'order',
    'tank-moves': 'ability',
    'cop-steps': 'ability',
    'two-moves': 'move',
    'passes-enemy': 'move',
    'own-cell': 'shots',
    'two-shots': 'shots',
    'starts-diagonally': 'shots',
    'skips-cell': 'shots',
    'hit-survives': 'kills',
    'kills-far': 'kills',
    'early-upgrade': 'upgrades',
    'wrong-upgrade': 'upgrades',
    'silent-upgrade': 'upgrades',
    'upgrade-heals': 'lives',
  },
  2025: {
    ...IN_BOTH,
    'scouts-without': 'ability',
    'hits-hidden': 'kills',
    'same-area': 'upgrades',
    'fourth-use': 'upgrades',
    'endless-shells': 'shells',
    'keeps-going': 'shells',
    'always-hits': 'chance',
  },
};

describe.each([2024, 2025] as const)('a simulator of %i', (edition) => {
  test.each(Object.entries(READINGS[edition]))('is not blamed for %s', (switches, reading) => {
    const reports = reportsOf(edition, switches);
    const blamed = reports.flatMap(({ run, findings }) =>
      findings.map(({ line, message }) => `${run}, line ${line}: ${message}`),
    );
    expect(blamed).toEqual([]);
    for (const [question, answer] of Object.entries(reading)) {
      const answers = reports.flatMap((report) => report.reading[question as 'up'] ?? []);
      expect([...new Set(answers)], question).toEqual([answer]);
    }
  });

  test.each(Object.entries(MISTAKES[edition]))('with %s breaks only %s', (switches, rule) => {
    const findings = reportsOf(edition, switches).flatMap(({ run, findings }) =>
      findings.map((finding) => ({ run, ...finding })),
    );
    const others = findings.filter((finding) => finding.rule !== rule);
    expect(others.map(({ run, line, message }) => `${run}, line ${line}: ${message}`)).toEqual([]);
    expect(findings).not.toEqual([]);
  });

  test('meets every rule in the trials', () => {
    const exercised = reportsOf(edition, 'plain').flatMap((report) => report.exercised);
    expect(new Set(exercised)).toEqual(new Set(rulesOf(edition)));
  });
});
