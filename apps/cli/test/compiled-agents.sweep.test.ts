import { needCpp, needJava } from '../../../test/needs.ts';
import { beforeEach, describe, expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runAgent, scoreOf, UCI_WORLD } from './agent-games.ts';

const inFolder = (files: Record<string, string>) =>
  folderWith({ 'world.txt': UCI_WORLD, ...files });

describe('an agent in C++', () => {
  beforeEach(needCpp);

  /** The code is on line 6. */
  const myAI = (code: string, top = '') => `#include <cstdlib>
#include <vector>
#include "Agent.hpp"
struct MyAI : Agent { Action getAction(bool, bool, bool, bool, bool); }; ${top}
Agent::Action MyAI::getAction(bool, bool, bool, bool, bool) {
  ${code}
}`;

  test('has each fault named, with its line where that is known', async () => {
    const faults = [
      ['*(volatile int*)0 = 1;', /it crashed: Segmentation fault.* \(MyAI.cpp(:6)\)/],
      ['std::vector<int>().at(3);', /it threw std::out_of_range: .* \(MyAI.cpp(:7)\)/],
      ['getAction(0, 0, 0, 0, 0);', /it crashed: .* \(MyAI.cpp(:\d)\)/],
      ['exit(3);', /it called exit\(3\) \(MyAI.cpp\)/],
      ['return Action(7);', /it returned a value that is not an Action/],
      ['for (;;) {}', /no answer in 1 s \(MyAI.cpp\)/],
    ] as const;
    const lines = faults.map(([code], index) => `if (atoi(getenv("FAULT")) == ${index}) ${code}`);
    const cwd = inFolder({ 'MyAI.cpp': myAI(lines.join('\n')) });
    for (const [index, [, message]] of faults.entries()) {
      const env = { FAULT: String(index), ROBOTWAR_TIMEOUT: '1' };
      // Only Linux has the tool that finds a crash's line.
      const source =
        process.platform === 'linux' ? message : message.source.replace(/\(:.+?\)/, '');
      expect((await runAgent('MyAI.cpp', cwd, env)).stderr).toMatch(new RegExp(source));
    }
  });

  test.each([
    [{ 'MyAI.cpp': myAI('return UP;') }, /^MyAI.cpp:6: error: .*UP/],
    [{ 'MyAI.cpp': `#include "map.h"\n${myAI('')}`, 'map.h': '\nint a b;' }, /^map.h:2: error/],
    [{ 'MyAI.cpp': myAI('plan();', 'void plan();') }, /^MyAI.cpp(:6)?: error: .*plan\(\)/],
    [{ 'MyAI.cpp': 'int main() {}' }, /^MyAI.cpp: error: it has no agent/],
  ])('is refused if it does not build: %#', async (files, message) => {
    const { status, stderr } = await runAgent('MyAI.cpp', inFolder(files));
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });

  test.each<Record<string, string>>([
    {
      'MyAI.cpp': myAI(
        'return byte;',
        'using namespace std; Agent::Action byte = Agent::CLIMB; int main() {}',
      ),
    },
    {
      'MyAI.cpp': `#include "all.h"\n${myAI('return Action(plan());')}`,
      'all.h': 'int plan();',
      'planner.cpp': '#include "all.h"\nint plan() { return 5; }',
    },
  ])('builds with old names, a main, or a helper that has no header: %#', async (files) => {
    expect(await runAgent('MyAI.cpp', inFolder(files))).toMatchObject({ status: 0, stderr: '' });
  });

  test('scores the same on any number of workers, though it seeds by the clock and crashes', async () => {
    const code = `static int calls; srand(clock()); std::random_device device;
      if (rand() % 200 == 0) abort();
      return ++calls > 40 ? CLIMB : Action((rand() + device() % 2) % 6);`;
    const cwd = inFolder({ 'MyAI.cpp': `#include <ctime>\n#include <random>\n${myAI(code)}` });
    const alone = await scoreOf('MyAI.cpp', cwd, 1);
    expect(alone.faults).toBeGreaterThan(0);
    expect(alone.faults).toBeLessThan(30);
    expect(await scoreOf('MyAI.cpp', cwd, 2)).toEqual(alone);
  });
});

describe('an agent in Java', () => {
  beforeEach(needJava);

  /** The code is on line 4. */
  const myAI = (code: string, members = '') => `import java.util.*;
public class MyAI extends Agent { ${members}
  public Action getAction(boolean a, boolean b, boolean c, boolean d, boolean e) {
    ${code}
  }
}`;

  test('has each fault named, and prints what it likes', async () => {
    const faults = [
      ['new ArrayList<Action>().get(0);', /IndexOutOfBoundsException: .* \(MyAI.java:4\)/],
      ['new Scanner(System.in).next();', /NoSuchElementException \(MyAI.java:5\)/],
      ['System.exit(3);', /its process ended with code 3 \(MyAI.java\)/],
      ['System.out.print("{grüß}\\n{");', /\{grüß\}[^]*getAction returned null/],
    ] as const;
    const lines = faults.map(
      ([code], index) => `if (System.getenv("FAULT").equals("${index}")) ${code}`,
    );
    const cwd = inFolder({
      'MyAI.java': `package cs171; ${myAI(`${lines.join('\n')} return null;`)}`,
    });
    for (const [index, [, message]] of faults.entries()) {
      const { stdout, stderr } = await runAgent('MyAI.java', cwd, { FAULT: String(index) });
      expect(stdout + stderr).toMatch(message);
    }
  });

  test('is refused if it does not compile', async () => {
    const { status, stderr } = await runAgent(
      'MyAI.java',
      inFolder({ 'MyAI.java': myAI('return up;') }),
    );
    expect(stderr).toMatch(/^MyAI.java:4: error: cannot find symbol: variable up/);
    expect(status).toBe(2);
  });

  test('scores the same on any number of workers, whatever it draws and keeps in statics', async () => {
    const code = `List<Action> all = new ArrayList<>(new HashSet<>(Arrays.asList(Action.values())));
      Collections.shuffle(all);
      int local = java.util.concurrent.ThreadLocalRandom.current().nextInt(6);
      return all.get((++calls + local + random.nextInt(6) + (int) (6 * Math.random())) % 6);`;
    const cwd = inFolder({
      'MyAI.java': myAI(code, 'static int calls; static Random random = new Random();'),
    });
    const alone = await scoreOf('MyAI.java', cwd, 1);
    expect(alone).toMatchObject({ faults: 0, sd: expect.toSatisfy((sd: number) => sd > 0) });
    expect(await scoreOf('MyAI.java', cwd, 2)).toEqual(alone);
  });
});
