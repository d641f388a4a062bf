import { expect, test } from 'vitest';
import { rankFiles } from './candidates.ts';

const ROBOT = "import { RoboCop } from '@robotwar/core'; export class Mine extends RoboCop {}";
const heirOf = (file: string) =>
  `import { Mine } from './${file}'; export class Next extends Mine {}`;
const UCI = 'from Agent import Agent\nclass MyAI(Agent):\n  def getAction(self): pass\n';

test.each([
  ['robot', { 'v2.ts': ROBOT, 'v10.ts': ROBOT, 'util.ts': 'export const a = 1' }, 'v10.ts v2.ts'],
  ['robot', { 'a.ts': heirOf('z.js'), 'z.ts': ROBOT }, 'a.ts z.ts'],
  [
    'robot',
    { 'Mine.ts': ROBOT, 'Mine.js': ROBOT + ROBOT, 'old/Z.ts': ROBOT },
    'Mine.ts Mine.js old/Z.ts',
  ],
  [
    'robot',
    { 'robotwar.py': 'class A(B): robotwar', 'a.py': 'import robotwar', 'plot.py': 'import sys' },
    'a.py',
  ],
  [
    'agent',
    {
      'Agent.py': 'abstractmethod\ndef getAction(',
      'Main.py': 'import MyAI',
      'MyAI.py': UCI,
      'RandomAI.py': UCI,
    },
    'MyAI.py',
  ],
  [
    'agent',
    { 'Java/MyAI.java': 'stub', 'Python/MyAI.py': UCI, 'Cpp/MyAI.cpp': 'stub!' },
    'Python/MyAI.py Cpp/MyAI.cpp Java/MyAI.java',
  ],
  [
    'agent',
    {
      'Agent.cc': '#include <Python.h>\nAction Agent::Process(',
      'PyAgent.py': 'def PyAgent_Process(',
    },
    'PyAgent.py Agent.cc',
  ],
] as const)('a %s among %j', (role, files, order) => {
  const code = Object.entries(files).map(([name, text]) => ({ name, text, order: 0 }));
  expect(
    rankFiles(code, role)
      .files.map(({ name }) => name)
      .join(' '),
  ).toBe(order);
});
