import { spawnSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '@robotwar/core';
import { NoPlayerError } from '@robotwar/core/internal/support';
import { mayHoldPlayer } from '@robotwar/programs/internal/loading';
import { STARTERS } from '@robotwar/programs/internal/starters';
import { CannotRunError } from '@robotwar/programs/internal/system';
import { buildsOn } from '@robotwar/sandbox';
import { afterEach, beforeEach, describe, expect, test, vi, type TestContext } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { needCpp } from '../../../test/needs.ts';
import { battleOf } from './child-games.ts';
import { firstOf, gameAt, gameOf, refusalOf, robotsOf, type Files } from './players.ts';
import { CPP, expectSameAsBuiltIn } from './seven-types.ts';
import { expectManyWallsKnown, expectSameSquad, expectSameWhenWatched, CPP_MATE } from './squad.ts';

beforeEach(needCpp);
afterEach(() => void vi.unstubAllEnvs());

/** It climbs out at once if `isRight` holds. */
const myAI = (top: string, isRight = 'true') => `${top}
#include "Agent.hpp"
class MyAI : public Agent {
  Action getAction(bool, bool, bool, bool, bool) { return (${isRight}) ? CLIMB : SHOOT; }
};`;
const CLIMBED = { score: -1, fault: undefined };

function useCompiler(script: string) {
  const path = firstOf({ compiler: `#!/bin/sh\n${script}\n` });
  chmodSync(path, 0o755);
  vi.stubEnv('CXX', path);
}

function useLibcxx({ skip }: TestContext) {
  const words = ['-stdlib=libc++', '-fsyntax-only', '-xc++', '-'];
  const { status } = spawnSync('clang++', words, { input: '#include <cstddef>' });
  if (status !== 0 && !process.env.ROBOTWAR_NO_SKIP) skip('it needs clang++ and libc++');
  useCompiler('exec clang++ -stdlib=libc++ "$@"');
}

describe('code that was written on Windows or a Mac', () => {
  test.each<[string, Files]>([
    [
      'includes in another letter case, with a backslash, or from an include folder',
      {
        'src/MyAI.cpp': myAI(
          '#include <Math.h>\n#include <IOStream>\n#include "AGENT.hpp"\n#include "parts\\MAP.h"\n#include "plan.h"\n#include <one.h>',
          'mapped() + planned() + ONE == 3',
        ),
        'src/Parts/Map.h': 'int mapped();',
        'src/Parts/map.cpp': '#include "map.h"\nint mapped() { return 1; }',
        'include/plan.h': 'int planned();',
        'include/one.h': '#define ONE 1',
        'src/plan.cpp': '#include "plan.h"\nint planned() { return 1; }',
      },
    ],
    [
      'C++20',
      {
        'MyAI.cpp': myAI(
          '#include <set>\ntemplate <class> concept Any = true;',
          'std::set{1}.contains(1)',
        ),
      },
    ],
    ['an unused conio.h', { 'MyAI.cpp': myAI('#include <conio.h>\n#include <Windows.h>') }],
    [
      'a leftover main, in the agent and in a helper',
      {
        'MyAI.cpp': myAI('#include "plan.h"\nint main() { return 1; }', 'planned()'),
        'plan.h': 'bool planned();',
        'plan.cpp': 'bool planned() { return true; }\nint main() { return 1; }',
      },
    ],
    [
      'standard headers that it never includes',
      { 'MyAI.cpp': myAI('', 'std::numeric_limits<uint8_t>::max() == std::vector<int>{255}[0]') },
    ],
  ])('builds with %s', async (_, files) => {
    expect(await gameOf(files)).toMatchObject(CLIMBED);
  });

  test('builds with libc++, though it has bits/stdc++.h and random_shuffle', async (context) => {
    useLibcxx(context);
    const top = '#include <bits/stdc++.h>\nstd::vector<int> all{1, 2};';
    const shuffles = 'std::random_shuffle(all.begin(), all.end()), _LIBCPP_VERSION';
    expect(await gameOf({ 'MyAI.cpp': myAI(top, shuffles) })).toMatchObject(CLIMBED);
  });
});

test('the agent is found whatever comments, namespaces and other parents it has', async () => {
  const game = await gameOf({
    'Mine.cpp': `// virtual input( this class is my entry: class MyAI : public Agent {
#include "Agent.hpp"
#if 0
#include <Python.h>
class MyAI : public Agent {};
#endif
namespace ai {
struct Notes {};
struct Base : Notes, public Agent {};
class Mine final : public ai::Base {
  Action getAction(bool, bool, bool, bool, bool) override { return CLIMB; }
};
}`,
  });
  expect(game).toMatchObject({ ...CLIMBED, name: 'Mine', buildsOn: ['Base', 'Notes', 'Agent'] });
});

describe("a folder of Holder's simulator", () => {
  const agent = (process: string, top = '') => `${top}
#include <iostream>
#include "Agent.h"
void Agent::Initialize() {}
Action Agent::Process(Percept&) { ${process} }
void Agent::GameOver(int) {}`;
  const FOLDER = {
    'Agent.h': `#include "Action.h"\n#include "Percept.h"
class Agent { public: void Initialize(); Action Process(Percept&); void GameOver(int); };`,
    'PyAgent.cc': agent('return ask();', '#include <Python.h>'),
    'wumpsim.cc': '#include "Agent.h"\nint main() { Percept p; Agent().Process(p); }',
    // Only the linker asks for this one, so the other source files are looked at too.
    'helpers.cc': '#include "Agent.h"\nAction leave() { return CLIMB; }',
    'Agent.cc': agent('return leave();', '#include "Action.h"\nAction leave();'),
    'Agent.cpp': agent('char key; while (true) std::cin >> key;'),
  };

  test('has each version of its agent played alone', async () => {
    const folder = folderWith(FOLDER);
    expect(await gameAt(join(folder, 'Agent.cc'))).toMatchObject({ ...CLIMBED, buildsOn: [] });
    expect((await gameAt(join(folder, 'Agent.cpp'))).fault).toContain('it waits for the keyboard');
  });

  test('has no other file that is worth trying', async () => {
    const folder = folderWith(FOLDER);
    const tried = [];
    for (const name of Object.keys(FOLDER).slice(1)) {
      if (await mayHoldPlayer(join(folder, name), 'wumpus')) tried.push(name);
    }
    expect(tried).toEqual(['Agent.cc', 'Agent.cpp']);
    await expect(gameAt(join(folder, 'PyAgent.cc'))).rejects.toBeInstanceOf(NoPlayerError);
  });
});

describe('a build that fails', () => {
  test("for a mistake is the author's, whatever the quoted line says", async () => {
    const refusal = await refusalOf({ 'MyAI.cpp': myAI('int a b; // No space left on device') });
    expect(refusal.constructor).toBe(InputError);
    expect(refusal.message).toContain('MyAI.cpp:1: error');
  });

  test('names the mistake that is left once the forgotten headers are added', async () => {
    const refusal = await refusalOf({ 'MyAI.cpp': myAI('bool plan();', 'plan() && INT_MAX') });
    expect(refusal.message).toMatch(/undefined.*plan/is);
  });

  test.each<[string, string, (() => void)?]>([
    ['#include <no_such/library.hpp>', 'a library that is not installed'],
    ['#include <conio.h>\nint key = _getch();', 'only Windows has it'],
    ['', 'needs a C++ compiler', () => vi.stubEnv('CXX', 'no-such-compiler')],
    ['', 'No space left', () => useCompiler('echo "as: No space left on device" >&2; exit 1')],
    ['', 'stopped: SIGKILL', () => useCompiler('echo "unit0.o: unit0.cpp"; kill -9 $$')],
    ['', 'cannot keep built', () => vi.stubEnv('ROBOTWAR_CACHE', firstOf({ file: '' }))],
  ])('for a limit of this machine is not: %j, %s', async (top, message, arrange) => {
    arrange?.();
    const refusal = await refusalOf({ 'MyAI.cpp': myAI(top) });
    expect(refusal.message).toContain(message);
    expect(refusal).toBeInstanceOf(CannotRunError);
  });
});

test("the cache notices a helper's change, and an installed library's", async () => {
  const library = (number: number) => firstOf({ 'a lib/lib.h': `#define LIB ${number}` });
  const installed = library(1);
  vi.stubEnv('CPATH', dirname(installed));
  const top = '#include <cstdio>\n#include <lib.h>\n#include "own.h"';
  const path = firstOf({
    'MyAI.cpp': myAI(top, 'printf("%d %d", own(), LIB)'),
    'own.h': 'int own();',
    'own.cpp': 'int own() { return 1; }',
  });
  const said = async () => (await gameAt(path)).said;
  expect(await said()).toEqual(['1 1']);
  writeFileSync(join(dirname(path), 'own.cpp'), 'int own() { return 2; }');
  expect(await said()).toEqual(['2 1']);
  writeFileSync(installed, '#define LIB 22');
  expect(await said()).toEqual(['2 22']);
  vi.stubEnv('CPATH', dirname(library(3)));
  expect(await said()).toEqual(['2 3']);
});

describe('a robot', () => {
  test("that extends one of the assignment's types fights as the built-in one", () =>
    expectSameAsBuiltIn('Heirs.cpp', CPP));

  test('does so with libc++ too', (context) => {
    useLibcxx(context);
    return expectSameAsBuiltIn('Heirs.cpp', CPP);
  });

  test('may have its own classes of the same names', async () => {
    const { types } = await robotsOf({
      'Mine.cpp': `#include "robotwar.h"
using namespace robotwar;
struct Terminator : MovingRobot { void onMove() override {} };
struct Mine : Terminator {};
ROBOTWAR_EXPORT(Mine);`,
    });
    expect(buildsOn(types.Mine!)).toEqual(['own Terminator', 'MovingRobot', 'Robot']);
  });
});

test.for(STARTERS.filter(({ language }) => language.flag === 'cpp'))(
  'a starter that is compiled by hand says how to run it: %#',
  ({ text, beside }) => {
    const cwd = folderWith({ 'Mine.cpp': text('Mine') });
    beside?.(cwd);
    const { status, stderr } = spawnSync('c++', ['Mine.cpp'], { cwd, encoding: 'utf8' });
    expect(stderr).toMatch(/robotwar (tournament|wumpus eval --agent) Mine.cpp/);
    expect(stderr).not.toMatch(/undefined/i);
    expect(status).toBe(1);
  },
);

test('a robot knows walls, teammates and messages as one in TypeScript does', () =>
  expectSameSquad('Mate.cpp', CPP_MATE));

test('a robot is told of thousands of walls', () => expectManyWallsKnown('Mate.cpp', CPP_MATE));

const mover = (code: string) => `#include <csignal>
#include "robotwar.h"
struct Mine : robotwar::MovingRobot { void onMove() override { ${code} } };
ROBOTWAR_EXPORT(Mine);`;

test('drawing changes nothing that a robot prints or may say', () =>
  expectSameWhenWatched(
    'Mine.cpp',
    mover('for (int x = 0; x < 30; x++) printf("."), draw(x, 0, "a\\n{b"); say("hi");'),
  ));

test('a robot that meets the limit on the size of a file is not judged', async () => {
  const { robots } = await battleOf({ 'Mine.cpp': mover('raise(SIGXFSZ);') });
  expect(robots.obstacle!()?.message).toContain('it wrote a file that is too large');
});
