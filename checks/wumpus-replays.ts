// Replays the games recorded from the two public simulators: every percept and score must match.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseWorld, replayGame } from '../packages/wumpus/dist/index.js';
import { actionForKey, SENSES } from '../packages/wumpus/dist/game/index.js';
import { SHARED } from './support.ts';

interface Recording {
  world: string;
  actions: string;
  percepts: string[];
  score: number;
}

function differences(recording: Recording, expectedRules: string): string[] {
  const { world, rules } = parseWorld(recording.world);
  const actions = [...recording.actions].map((key) => actionForKey(key)!);
  const game = replayGame(world, rules, actions);
  const percepts = [game.start, ...game.moves.slice(0, -1)].map(({ percept }) =>
    SENSES.map((sense) => Number(percept[sense])).join(''),
  );
  return [
    rules !== expectedRules && `read as a ${rules} file`,
    !game.isOver && 'the game did not end',
    percepts.join() !== recording.percepts.join() && 'the percepts differ',
    game.score !== recording.score && `scored ${game.score}, not ${recording.score}`,
  ].filter((difference) => difference !== false);
}

for (const rules of ['textbook', 'uci']) {
  const file = join(SHARED, 'wumpus', `${rules}-games.jsonl.gz`);
  const lines = gunzipSync(readFileSync(file)).toString().trim().split('\n');
  let matched = 0;
  lines.forEach((line, index) => {
    const found = differences(JSON.parse(line) as Recording, rules);
    if (found.length === 0) matched++;
    else console.error(`${file}:${index + 1}: ${found.join('; ')}`);
  });
  console.log(`${rules}: ${matched} of ${lines.length} recorded games replay exactly`);
  if (matched < lines.length) process.exitCode = 1;
}
