import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../test/folders.ts';
import { robotwarJson } from '../../cli/test/program.ts';
import type { SharedBattle } from '../src/documents/link.ts';

/** The replay file that `robotwar run` saves of a battle. */
export function replayInNode({ scenario, seed, lives, robot }: Omit<SharedBattle, 'kind'>): string {
  const cwd = folderWith({ 'scenario.txt': scenario, 'Robot.ts': robot ?? '' });
  const words = `run scenario.txt --seed ${seed} --lives ${lives} --replay battle.jsonl`.split(' ');
  robotwarJson(robot ? [...words, '--robot', 'Robot.ts', '--sandbox'] : words, { cwd });
  return readFileSync(join(cwd, 'battle.jsonl'), 'utf8');
}
