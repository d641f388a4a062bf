// Whole course folders, in which one file is the student's work.
import { expect, test } from 'vitest';
import { needCpp, needJava, needPython } from '../../../test/needs.ts';
import { classOf, markRows, said } from './classes.ts';

const CAVES = {
  game: 'wumpus',
  rounds: undefined,
  worlds: 40,
  allowPrograms: true,
  jobs: 2,
} as const;

const HEADER = `#include "Action.h"\n#include "Percept.h"
class Agent { public: Agent(); ~Agent(); void Initialize(); Action Process(Percept&); void GameOver(int); };`;
const cppAgent = (body: string, top = '') => `${top}\n#include "Agent.h"
Agent::Agent() {} Agent::~Agent() {} void Agent::Initialize() {} void Agent::GameOver(int) {}
Action Agent::Process(Percept& percept) { ${body} }`;
const pyAgent = (body: string, top = '') =>
  `import Action\n${top}\ndef PyAgent_Process(stench, breeze, glitter, bump, scream):\n  ${body}\n`;

test("a working Agent.cc counts beside the rest of Holder's folder", async (context) => {
  needCpp(context);
  needPython(context);
  const own = { 'Agent.h': HEADER, 'Agent.cc': cppAgent('return CLIMB; // virtual, input(\n') };
  const beside = {
    bridge: { 'PyAgent.cc': cppAgent('return ask();', '#include <Python.h>') },
    sample: { 'PyAgent.py': pyAgent('return Action.GOFORWARD') },
    forwarder: { 'PyAgent.py': pyAgent('return Agent.process()', 'import Agent') },
    keyboard: { 'PyAgent.py': pyAgent('return int(input("Action? "))') },
    twin: { 'Agent.cpp': cppAgent('return GOFORWARD;') },
  };
  const students = Object.entries(beside).map(([name, files]) => [name, { ...own, ...files }]);
  const download = classOf({ alone: own, ...Object.fromEntries(students) });
  for (const row of Object.values(await markRows(download, CAVES)))
    expect(row, `${row.student}: ${row.reason}`).toMatchObject({
      score: -1,
      path: expect.stringMatching(/\WAgent.cc$/),
    });
});

test('a Python heir counts, however it imports its base and whatever its name', async (context) => {
  needPython(context);
  const base = 'from robotwar import RoboCop\nclass B(RoboCop):\n  def on_fire(self): pass\n';
  const heir = (top: string, parent: string) =>
    `${top}\nfrom robotwar import RoboCop\nclass Mine(${parent}):\n  def on_fire(self): RoboCop.on_fire(self)\n`;
  const rows = await markRows(
    classOf({
      from: { 'lib/base.py': base, 'a.py': heir('from lib.base import B', 'B') },
      list: { 'base.py': base, 'a.py': heir('import math, base', 'base.B') },
      named: { 'RobotWar.py': heir('', 'RoboCop') },
    }),
    { against: ['Madbot'], zero: '0', full: '100%', allowPrograms: true, jobs: 2 },
  );
  const same = (file: string) => ({
    score: rows.named!.score,
    path: expect.stringContaining(file),
  });
  expect(rows.named!.score).toBeGreaterThan(0.5);
  expect(rows).toMatchObject({ from: same('a.py'), list: same('a.py') });
});

test('an agent that cannot repeat its games is flagged', async (context) => {
  needJava(context);
  const java = (pick: string) => ({
    'MyAI.java': `public class MyAI extends Agent {
      public Action getAction(boolean a, boolean b, boolean c, boolean d, boolean e) {
        return ${pick} ? Action.CLIMB : Action.GRAB; } }`,
  });
  const download = classOf({
    steady: java('true'),
    chancy: java('new java.security.SecureRandom().nextBoolean()'),
  });
  expect(await markRows(download, { ...CAVES, zero: '-100' })).toMatchObject({
    steady: { status: 'marked', attention: [] },
    chancy: { status: 'marked', attention: said('played differently') },
  });
});
