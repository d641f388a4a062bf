import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needCpp, needPython } from '../../../test/needs.ts';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';
import { KEYS, openTerminal } from './tui-terminal.ts';

const ROBOTS = {
  'a.py':
    'from robotwar import ShootingRobot\nclass Mine(ShootingRobot):\n  def on_fire(self): self.draw(1, 2, "Q", "red")',
  'a.cpp':
    '#include "robotwar.h"\nstruct Mine : robotwar::ShootingRobot { void onFire() { draw(1, 2, "Q", "red"); } };\nROBOTWAR_EXPORT(Mine);',
};

test.for(Object.keys(ROBOTS))(
  'what %s draws is in its replay, and shows while it is selected',
  async (file, context) => {
    (file === 'a.py' ? needPython : needCpp)(context);
    const cwd = folderWith({
      ...ROBOTS,
      'arena.txt': 'M by N: 6 6\nsteps: 3\nMadbot A 5 5\nMadbot B 5 0',
    });
    await runCommand(['duel', file, 'Madbot', '--arena', 'arena.txt', '--replay', 'a.jsonl'], {
      cwd,
    });
    expect(readFileSync(join(cwd, 'a.jsonl'), 'utf8')).toContain(
      '{"type":"draw","robot":0,"marks":[{"x":1,"y":2,"colour":"red","text":"Q"}]}',
    );
    const terminal = openTerminal(['watch', 'a.jsonl'], { cwd });
    expect(await terminal.shows('step 3 of 3')).not.toContain('Q');
    await terminal.press(KEYS.tab, /│.* Q /);
  },
);

test("an agent's printed marks show in the cave", async (context) => {
  needPython(context);
  const cwd = folderWith({
    'Agent.py':
      'import Action\nclass Agent:\n  def Process(self, percept):\n    print("@draw 2 1 green sure")\n    return Action.TURNLEFT',
  });
  await openTerminal(['wumpus', 'play', '--agent', 'Agent.py', '--seed', '1'], { cwd }).shows(
    /│ *sure *│/,
  );
});
