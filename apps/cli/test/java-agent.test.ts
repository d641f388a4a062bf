// One quick journey through Java. The other tests of compiled agents are sweeps.
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { needJava } from '../../../test/needs.ts';
import { UCI_WORLD } from './agent-games.ts';
import { runJson } from './in-process.ts';

test('an agent in Java is built, and plays', async (context) => {
  needJava(context);
  const cwd = folderWith({
    'world.txt': UCI_WORLD,
    'MyAI.java': `public class MyAI extends Agent {
      public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {
        return breeze ? Action.CLIMB : Action.FORWARD;
      }
    }`,
  });
  const game = await runJson(['wumpus', 'run', 'world.txt', '--agent', 'MyAI.java'], { cwd });
  expect(game).toMatchObject({ outcome: 'left', score: -1 });
});
