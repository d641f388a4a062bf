import { readFileSync } from 'node:fs';
import { rulesOf, TRIALS } from '@robotwar/core/internal/referee';
import { availableProtection } from '@robotwar/programs/internal/process';
import { buildSimulator, refereeSimulator } from '@robotwar/programs/internal/simulators';
import { expect, test, vi } from 'vitest';
import { folderWith } from '../../../test/folders.ts';

const SIMULATOR = readFileSync(new URL('../../../test/simulator/simulator.cpp', import.meta.url));
const built = (files: Record<string, string>) => buildSimulator(folderWith(files)).binary;
const withSwitches = (words: string) =>
  built({ 'a.cpp': `#define SWITCHES "${words}"\n${SIMULATOR}` });
const [trial] = TRIALS[2024];

test.each([2024, 2025] as const)(
  'a simulator of %i meets every rule, and keeps it',
  async (edition) => {
    const binary = withSwitches('asks-name logs waits-for-enter');
    const protection = availableProtection(folderWith({}));
    const confinement = edition === 2024 ? undefined : { protection, secrets: [] };
    const report = await refereeSimulator(binary, { seed: 1, edition, confinement });
    expect(report).toMatchObject({ legal: true, exercised: rulesOf(edition), unchecked: [] });
    expect(report.notes).toEqual([expect.stringContaining('waits for a key')]);
  },
);

test.each([2024, 2025])(
  'the edition %i is recognised, however many mistakes there are',
  async (edition) => {
    const mistakes =
      'long-shot long-move own-cell two-shots fires-first tank-moves loses-turn no-end';
    const report = await refereeSimulator(withSwitches(`only-${edition} ${mistakes}`), { seed: 1 });
    expect(report.edition).toBe(edition);
  },
);

test("a finding's scenario and seed repeat it", async () => {
  const binary = withSwitches('passes-enemy');
  const { findings } = await refereeSimulator(binary, { seed: 7, edition: 2024 });
  const { scenario, seed, line, message } = findings[0]!;
  const trial = TRIALS[2024].find(({ name }) => name === scenario);
  const again = await refereeSimulator(binary, { seed, trial });
  expect(again.findings).toMatchObject([{ rule: 'move', line, message }]);
});

test('the seed decides every common source of chance, and nothing sleeps', async () => {
  const binary = built({
    'src/Main.cpp': `#include "dice.h"
      #include <windows.h>
      #include <conio.h>
      int main() { system("pause"); Sleep(9999); _getch(); roll(); }`,
    'include/Dice.h': '#include <cstdlib>\nvoid roll();',
    'src/game/dice.cpp': `#include <bits/stdc++.h>
      void roll() {
        std::this_thread::sleep_for(std::chrono::hours(1));
        srand(time(0));
        std::cout << rand() << ' ' << time(0) << ' ' << std::random_device{}() << ' '
          << std::chrono::steady_clock::now().time_since_epoch().count();
      }`,
    'src/scratch.cpp': 'this does not belong',
    'old/draft.cpp': 'int main() {}',
  });
  const outputs: string[][] = [];
  for (const seed of [1, 1, 2])
    await refereeSimulator(binary, {
      seed,
      trial,
      onOutput: (text) => outputs.push(text.split(' ')),
    });
  expect(outputs[1]).toEqual(outputs[0]);
  expect(outputs[2]!.map((word, index) => word === outputs[0]![index])).toEqual(
    Array(4).fill(false),
  );
});

test.each([
  ['waits-for-key', 'char c = 0; while (c != 121) { printf("%999s", "y/n?"); scanf(" %c", &c); }'],
  ['endless-output', 'for (;;) printf("%9999s", "");'],
  ['endless-output', 'for (FILE* log = fopen("log", "w");;) fprintf(log, "%9999s", "");'],
  ['crash', 'int* volatile p = 0; *p = 1;'],
  ['hang', 'for (volatile int i = 0;; i = 0);'],
  ['garbled', 'puts("@move A"); puts("@end");'],
])('%s is named, and is no success', async (kind, code) => {
  if (kind === 'hang') vi.stubEnv('ROBOTWAR_TIMEOUT', '0.3');
  const binary = built({
    'a.cpp': `#include <cstdio>\nint main() { puts("@field 40 50"); ${code} }`,
  });
  const { runs, findings } = await refereeSimulator(binary, { seed: 1, trial });
  vi.unstubAllEnvs();
  expect(runs).toMatchObject([{ legal: false, problem: { kind } }]);
  expect(findings).toContainEqual(
    expect.objectContaining({ rule: 'ending', message: runs[0]!.problem!.message }),
  );
});

test.each([
  ['hang', 'for (volatile int i = 0;; i = 0);'],
  ['endless-output', 'for (;;) printf("%9999s", "");'],
  ['crash', 'int* volatile p = 0; *p = 1;'],
])("a confined program's log is read after its %s", async (kind, code) => {
  if (kind === 'hang') vi.stubEnv('ROBOTWAR_TIMEOUT', '0.3');
  const logs = 'FILE* log = fopen("log", "w"); fputs("@field 40 50\\n", log); fclose(log);';
  const binary = built({ 'a.cpp': `#include <cstdio>\nint main() { ${logs} ${code} }` });
  const confinement = { protection: availableProtection(folderWith({})), secrets: [] };
  const { runs } = await refereeSimulator(binary, { seed: 1, trial, confinement });
  vi.unstubAllEnvs();
  expect(runs).toMatchObject([{ hasTrace: true, problem: { kind } }]);
});

test('a menu that refuses the name of the file waits for a key', async () => {
  const code = 'int n; while (scanf("%d", &n) != 1) printf("%9999s", "Choose 1 or 2");';
  const binary = built({ 'a.cpp': `#include <cstdio>\nint main() { ${code} }` });
  const { runs } = await refereeSimulator(binary, { seed: 1, trial });
  expect(runs).toMatchObject([{ problem: { kind: 'waits-for-key' } }]);
});

test('a program without a trace has no findings, and is not legal', async () => {
  const code = 'puts("Robot War"); fputs("Cannot open a.txt", stderr);';
  const binary = built({ 'a.cpp': `#include <cstdio>\nint main() { ${code} }` });
  const { legal, findings, runs } = await refereeSimulator(binary, { seed: 1 });
  expect({ legal, findings }).toEqual({ legal: false, findings: [] });
  expect(runs[0]!.problem!.message).toContain('"Cannot open a.txt"');
});
