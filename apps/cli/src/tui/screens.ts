// The screens as commands start them, with what each prints once the terminal is given back.
import type { BattleSource } from '../battle/battle-source.ts';
import { print, printDiagnostics, printMessage } from '../io/output.ts';
import { caveCommand, type CaveOptions, type OpenCave } from '../wumpus/cave.ts';
import { caveScreen } from './cave/cave-screen.tsx';
import { CaveViewer } from './cave/cave-viewer.ts';
import { Menu } from './menu/menu.tsx';
import { show } from './show.tsx';
import { Viewer } from './watch/viewer.ts';
import { watchScreen } from './watch/watch-screen.tsx';

export async function showBattle(source: BattleSource, seed?: number): Promise<void> {
  const viewer = new Viewer(source, seed);
  if (source.replay && source.path === '-') {
    // Waiting on a slow pipe would freeze the screen, so the pipe is read first.
    viewer.playback.ticker.stop();
    await viewer.playback.recording.finished;
    if (!viewer.playback.timeline.isAtEnd) viewer.playback.togglePlay();
  }
  await show(watchScreen(viewer));
  const { header, failure } = viewer.playback.recording;
  viewer.saves.forEach(printMessage);
  if (source.replay) printDiagnostics(source.name, source.replay.warnings);
  else if (header.seed !== seed) await print(`Repeat this battle: ${viewer.command}\n`);
  if (failure) throw failure;
}

export async function showCave(opened: OpenCave, options: CaveOptions): Promise<void> {
  const viewer = new CaveViewer(opened, options);
  await show(caveScreen(viewer));
  const { rules, seed, file } = viewer.cave;
  if (file !== undefined || seed === options.seed) return;
  await print(`Repeat this cave: ${caveCommand(['play'], { ...options, rules, seed })}\n`);
}

export const showMenu = (): Promise<void> => show(new Menu());
