import { UsageError } from '@robotwar/core/internal/support';
import { findKeyboard, loadScreens } from '../../tui/launch.ts';
import { chooseWorld } from '../../wumpus/choose-world.ts';
import type { AgentOptions, WorldOptions } from '../../wumpus/options.ts';
import { playPiped } from '../../wumpus/play-piped.ts';
import { run } from './run.ts';

export async function play(
  path: string | undefined,
  options: WorldOptions & AgentOptions,
): Promise<void> {
  const keyboard = findKeyboard(path === '-');
  if (keyboard) return (await loadScreens()).showCave(keyboard, path, options);
  if (options.agent !== undefined) return run(path, options);
  if (path === '-') {
    throw new UsageError('play reads its keys from standard input, so the world must be a file');
  }
  await playPiped(chooseWorld(path, options));
}
