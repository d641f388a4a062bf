import { folderWith } from '../../../test/folders.ts';
import { openTerminal } from './tui-terminal.ts';

export async function play(world: string, words: string[] = []) {
  const cwd = folderWith({ 'cave.txt': world });
  const terminal = openTerminal(['wumpus', 'play', 'cave.txt', ...words], { cwd });
  await terminal.shows('Wumpus World');
  return terminal;
}

/** The rows of the cave, without the panel beside them. */
export const mapOf = (screen: string) => (screen.match(/┃.*[┃╎]/g) ?? []).join('\n');

// The Wumpus at [0,2], the gold at [1,1] and the pit at [3,3].
export const COURSE = '0 2 1 1 3 3';
