import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../test/folders.ts';
import { runCommand } from './in-process.ts';

export const APART = 'M by N: 20 20\nsteps: 6\nMine A 1 1\nMadbot B 18 18\n';

interface Settings {
  env?: Record<string, string>;
  /** In place of `--robot` with the first file. */
  words?: string[];
}

/** Runs duel.txt with the first file's robots, and reads the replay. */
export async function runBattle(
  files: Record<string, string | Uint8Array>,
  { env, words = ['--robot', Object.keys(files)[0]!] }: Settings = {},
) {
  const cwd = folderWith({ 'duel.txt': APART, ...files });
  const command = ['run', 'duel.txt', '--seed', '1', '--replay', 'replay.jsonl', ...words];
  const result = await runCommand(command, { cwd, env });
  const replay = join(cwd, 'replay.jsonl');
  const lines = existsSync(replay) ? readFileSync(replay, 'utf8').trim().split('\n') : [];
  const events = lines.map((line) => JSON.parse(line));
  const textsOf = (type: string) =>
    events.flatMap((event) => (event.type === type ? [event.text ?? event.message] : []));
  return { ...result, events, said: textsOf('say'), faults: textsOf('fault') };
}
