import { loadAgent as loadAnyAgent } from './loading/load-agent.ts';
import { loadRobots as loadAnyRobots } from './loading/load-robots.ts';
import type { AgentSource, FileOptions, RobotFiles } from './loading/loaded.ts';

export { NoPlayerError } from '@robotwar/core/internal/support';
export { CannotRunError } from './system/file-errors.ts';
export type { AgentSource, FileOptions, LoadedFile, RobotFiles } from './loading/loaded.ts';

/** Loads the robot types of each `FILE` or `FILE:CLASS`, in any language. Throws an `InputError`. */
export function loadRobots(
  files: readonly string[],
  options: FileOptions = {},
): Promise<RobotFiles> {
  return loadAnyRobots(files, options);
}

/**
 * Loads the agent of `FILE` or `FILE:CLASS`, in any language, or a built-in agent by its name.
 * Throws an `InputError` for a file that does not load.
 */
export function loadAgent(file: string, options: FileOptions = {}): Promise<AgentSource> {
  return loadAnyAgent(file, options);
}
