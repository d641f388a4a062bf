import type { ReadStream } from 'node:tty';
import { printable } from '@robotwar/core/internal/support';
import type { BattleSourceOptions } from '../battle/battle-source.ts';
import { printDiagnostics } from '../io/errors.ts';
import { print } from '../io/stdout.ts';
import type { Duel } from '../tournament/open-duel.ts';
import { CaveScreen } from './cave/cave-screen.tsx';
import { openCave, type CaveOptions } from './cave/cave-viewer.ts';
import { MenuScreen } from './menu/menu-screen.tsx';
import { Menu } from './menu/menu.ts';
import { show } from './show.tsx';
import { duelViewer, openViewer, type Viewer } from './watch/viewer.ts';
import { WatchScreen } from './watch/watch-screen.tsx';

export async function showBattle(
  keyboard: ReadStream,
  path: string,
  options: BattleSourceOptions,
): Promise<void> {
  return showViewer(keyboard, await openViewer(path, options), options.seed);
}

export function showDuel(
  keyboard: ReadStream,
  duel: Duel,
  seed: number | undefined,
): Promise<void> {
  return showViewer(keyboard, duelViewer(duel, seed), seed);
}

async function showViewer(
  keyboard: ReadStream,
  viewer: Viewer,
  givenSeed: number | undefined,
): Promise<void> {
  try {
    await show(keyboard, (exit) => <WatchScreen viewer={viewer} exit={exit} />);
  } finally {
    if (viewer.isSaving) console.error('Finishing the replay; Ctrl-C gives it up.');
    await viewer.close();
  }
  const { source, saves, command, playback } = viewer;
  for (const save of saves) console.error(printable(save));
  if (source.kind === 'replay') printDiagnostics(source.name, source.replay.warnings);
  else if (playback.recording.header.seed !== givenSeed) {
    await print(`Repeat this battle: ${printable(command)}\n`);
  }
  if (playback.recorder.failure) throw playback.recorder.failure;
}

export async function showCave(
  keyboard: ReadStream,
  path: string | undefined,
  options: CaveOptions,
): Promise<void> {
  const viewer = await openCave(path, options);
  try {
    await show(keyboard, (exit) => <CaveScreen viewer={viewer} exit={exit} />);
  } finally {
    await viewer.close();
  }
  const { command, cave } = viewer;
  if (command !== undefined && cave.seed !== options.seed) {
    await print(`Repeat this cave: ${printable(command)}\n`);
  }
}

export async function showMenu(keyboard: ReadStream): Promise<void> {
  const menu = new Menu();
  try {
    await show(keyboard, (exit) => <MenuScreen menu={menu} exit={exit} />);
  } finally {
    await menu.close();
  }
}
