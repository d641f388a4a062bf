import type { ReadStream } from 'node:tty';
import { printable } from '@robotwar/core/internal';
import type { BattleSourceOptions } from '../battle/battle-source.ts';
import { printDiagnostics } from '../io/errors.ts';
import { print } from '../io/stdout.ts';
import { show } from './show.tsx';
import { openViewer } from './watch/viewer.ts';
import { WatchScreen } from './watch/watch-screen.tsx';

export async function showBattle(
  keyboard: ReadStream,
  path: string,
  options: BattleSourceOptions,
): Promise<void> {
  const viewer = await openViewer(path, options);
  try {
    await show(keyboard, (quit) => <WatchScreen viewer={viewer} exit="quit" onLeave={quit} />);
  } finally {
    await viewer.close();
  }
  const { source, saves, command, playback } = viewer;
  for (const save of saves) console.error(printable(save));
  if (source.kind === 'replay') printDiagnostics(source.name, source.replay.warnings);
  else if (playback.recording.header.seed !== options.seed) {
    await print(`Repeat this battle: ${printable(command)}\n`);
  }
  if (playback.recorder.failure) throw playback.recorder.failure;
}
