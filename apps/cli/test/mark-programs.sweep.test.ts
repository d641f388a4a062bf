import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { needBubblewrap, needCpp, needJava, needPython } from '../../../test/needs.ts';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand, runJson } from './in-process.ts';
import { PROGRAM, ROOT } from './program.ts';

const course = (path: string) => readFileSync(join(ROOT, 'apps/cli/test/course-agents', path));
const uci = (move: string, top = '') =>
  `from Agent import Agent\n${top}\nclass MyAI(Agent):\n  def getAction(self, *senses):\n    ${move}\n    return Agent.Action.CLIMB\n`;

async function mark(cwd: string, words: string[], env = {}) {
  const all = [
    'wumpus',
    'mark',
    'class',
    '--out',
    'marks',
    '--seed',
    '1',
    '--allow-programs',
    ...words,
  ];
  const { students } = await runJson(all, { cwd, env });
  return Object.fromEntries(students.map((row: { student: string }) => [row.student, row]));
}

test('one strategy gets one mark in every language: that of its score in eval', async (context) => {
  needPython(context);
  needCpp(context);
  needJava(context);
  const cwd = folderWith({
    'class/ts_1_1_Explorer.ts': course('Explorer.ts'),
    'class/py_2_2_MyAI-1.py': course('uci-python/MyAI.py'),
    'class/cpp_3_3_MyAI.cpp': course('uci-cpp/MyAI.cpp'),
    'class/cpp_3_4_MyAI.hpp': course('uci-cpp/MyAI.hpp'),
    'class/java_4_5_MyAI-2.java': course('uci-java/MyAI.java'),
    'class/java_4_6_Trail.java': course('uci-java/Trail.java'),
    'class/crash_5_7_MyAI.py': uci('[][0]'),
  });
  const worlds = ['--rules', 'uci', '--worlds', '40'];
  const rows = await mark(cwd, [...worlds, '--zero', '-1000']);
  const { score } = await runJson(
    ['wumpus', 'eval', '--agent', 'class/ts_1_1_Explorer.ts', '--seed', '1', ...worlds],
    { cwd },
  );
  const same = { status: 'marked', score: score.mean, mark: rows.ts.mark, rank: 1 };
  expect(rows).toMatchObject({
    ts: same,
    py: same,
    cpp: same,
    java: same,
    crash: { score: -1000, faults: 40, mark: 0, rank: 5 },
  });

  const own = join(cwd, 'marks/students/py_2');
  const [, result, command] = /<figcaption><p>(.*?)<\/p>.*?<pre>robotwar (.*?)<\/pre>/.exec(
    readFileSync(join(own, 'index.html'), 'utf8'),
  )!;
  expect((await runCommand(command!.split(' '), { cwd: own })).stdout).toContain(result);
});

test('a program that hangs, crawls or floods uses up what is its own', async (context) => {
  needPython(context);
  const cwd = folderWith({
    'class/hangs/MyAI.py': uci('while True: pass'),
    'class/crawls/MyAI.py': uci('time.sleep(0.2)', 'import time'),
    'class/floods/MyAI.py': uci('while True: print("x" * 1000)'),
    'class/writes/MyAI.py': uci('open("log.txt", "a").write("x")'),
    'class/compiled/MyAI.cpp': course('uci-cpp/MyAI.cpp'),
    'class/compiled/MyAI.hpp': course('uci-cpp/MyAI.hpp'),
  });
  const stopped = { mark: 0, reason: expect.stringContaining('count as lost') };
  expect(
    await mark(cwd, ['--worlds', '30', '--budget', '1', '--full', '10'], {
      ROBOTWAR_TIMEOUT: '1',
      CXX: 'no-such-compiler',
    }),
  ).toMatchObject({
    ...{ hangs: stopped, crawls: stopped, floods: stopped },
    writes: { score: -1, faults: 0 },
    compiled: {
      status: 'not-run',
      mark: null,
      reason: expect.stringContaining('needs a C++ compiler'),
    },
  });
  expect(readdirSync(join(cwd, 'class/writes'))).toEqual(['MyAI.py']);
});

test.runIf(process.platform === 'linux')(
  'a run that is paused again and again, and shares its cores, gives the marks of a quiet one',
  async (context) => {
    needPython(context);
    const think = 'end = time.process_time() + 0.03\n    while time.process_time() < end: pass';
    const files = { 'class/thinks/MyAI.py': uci(think, 'import time') };
    // Each pause is longer than an answer may take, and two are longer than the budget.
    const words = ['--worlds', '20', '--budget', '2', '--zero', '-1000', '--full', '0'];
    const markIn = (cwd: string) => {
      const all = 'wumpus mark class --out marks --seed 1 --allow-programs --json'.split(' ');
      const env = { ...process.env, ROBOTWAR_TIMEOUT: '1', ROBOTWAR_CACHE: join(cwd, 'cache') };
      const run = spawn(process.execPath, [PROGRAM, ...all, ...words], {
        cwd,
        env,
        detached: true,
      });
      onTestFinished(() => void run.kill('SIGKILL'));
      return { run, students: text(run.stdout).then((json) => JSON.parse(json).students) };
    };
    const quiet = await markIn(folderWith(files)).students;
    expect(quiet).toMatchObject([{ status: 'marked', score: -1, faults: 0 }]);

    const rivals = [1, 2].map(() => spawn('python3', ['-c', 'for _ in range(10 ** 10): pass']));
    onTestFinished(() => rivals.forEach((rival) => rival.kill()));
    const { run, students } = markIn(folderWith(files));
    for (await setTimeout(500); run.exitCode === null; await setTimeout(500)) {
      process.kill(-run.pid!, 'SIGSTOP');
      await setTimeout(1100);
      if (run.exitCode === null) process.kill(-run.pid!, 'SIGCONT');
    }
    expect(await students).toEqual(quiet);
  },
);

test('under bubblewrap a program has only its own files', async (context) => {
  needPython(context);
  needCpp(context);
  needBubblewrap(context);
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const cwd = folderWith({ 'hidden/cave.txt': '4 4\n2 2\n1 0\n0\n', 'answer.h': 'the secret' });
  const attempts = {
    worlds: `open(${JSON.stringify(join(cwd, 'hidden/cave.txt'))})`,
    classmate: `open(${JSON.stringify(join(cwd, 'class/worlds/MyAI.py'))})`,
    network: `__import__("socket").create_connection(("127.0.0.1", ${(server.address() as AddressInfo).port}))`,
    keys: '__import__("os").environ["TEACHERS_KEY"]',
    memory: 'bytearray(1_100_000_000)',
  };
  folderWith(
    {
      ...Object.fromEntries(
        Object.entries(attempts).map(([name, move]) => [`class/${name}/MyAI.py`, uci(move)]),
      ),
      'class/honest/MyAI.py': uci('pass'),
      'class/includes/MyAI.cpp': `#include <${join(cwd, 'answer.h')}>\n#include "${'../'.repeat(12)}${cwd}/answer.h"\nstruct MyAI : Agent { Action getAction(); };`,
    },
    cwd,
  );
  const rows = await mark(cwd, ['--worlds-from', 'hidden', '--rules', 'uci'], {
    TEACHERS_KEY: 'x',
  });
  expect(rows).toMatchObject({
    ...Object.fromEntries(
      Object.keys(attempts).map((name) => [name, { faults: 1, protection: 'bubblewrap' }]),
    ),
    honest: { faults: 0 },
    includes: { status: 'not-run', reason: expect.stringContaining('answer.h') },
  });
  expect(readFileSync(join(cwd, 'marks/students/includes/index.html'), 'utf8')).not.toContain(
    'the secret',
  );
});
