import { beforeEach, expect, test } from 'vitest';
import { needCpp } from '../../../test/needs.ts';
import { agentOf, gameOf } from './child-games.ts';

beforeEach(needCpp);

const SEEDS = [1, 2, 3, 4];

/** What the agent prints in each world, and then its process id. */
async function worldsOf(code: string, top = '') {
  const { agent } = await agentOf({
    'MyAI.cpp': `#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <thread>
#include <vector>
#include <unistd.h>
#include "Agent.hpp"
${top}
struct MyAI : Agent {
  int unset[8];
  MyAI() {}
  Action getAction(bool, bool, bool, bool, bool) { ${code} printf("\\n%d\\n", getpid()); return CLIMB; }
};`,
  });
  const said = SEEDS.map((seed) => gameOf(agent, seed).remarks.map(({ text }) => text));
  return {
    printed: [...new Set(said.map(([first]) => first))],
    processes: new Set(said.map(([, pid]) => pid)).size,
  };
}

const { header } = process.report.getReport() as { header: object };
const hasGlibc = 'glibcVersionRuntime' in header;

test('one process plays many worlds, and none sees the memory of an earlier one', async () => {
  const top = `std::vector<int> seen{5}; thread_local int own;
    int onStack() { volatile int far[2000]; int was = far[0]; far[0] = 9; return was == 9; }`;
  const code = `static int calls;
    char* large = static_cast<char*>(calloc(1, 5000000));
    std::cout << ++calls << ++own << seen.size() << (unset[7] == 9) << onStack() << int(large[4999999]) << 10;
    seen.resize(100000), unset[7] = large[4999999] = 9;
    std::cout << std::hex;`;
  expect(await worldsOf(code, top)).toEqual({
    printed: ['11100010'],
    processes: hasGlibc ? 1 : SEEDS.length,
  });
});

test.each([
  ['an open file', 'fopen("/dev/null", "r");', ''],
  ['a thread', 'std::thread([] { for (;;) calls += 0 * sleep(1); }).detach();', ''],
  ['large globals', 'table[calls] = 1;', 'char table[50000000];'],
])('with %s, each world has a process of its own', async (_, code, top) => {
  expect(await worldsOf(`printf("%d", ++calls); ${code}`, `int calls; ${top}`)).toEqual({
    printed: ['1'],
    processes: SEEDS.length,
  });
});
