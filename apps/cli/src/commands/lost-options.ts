import { UsageError } from '@robotwar/core/internal/support';
import type { Command } from 'commander';

/** People set these for npm's own use, with a path or a number. */
const ALSO_NPMS = ['python', 'jobs'];

function optionsOf({ options, commands }: Command): string[] {
  const names = options.map((option) => option.name().replace(/^no-/, ''));
  return [...names, ...commands.flatMap(optionsOf)];
}

/**
 * PowerShell can drop the `--` of `npm start -- ...`. npm then keeps our options for itself, and
 * leaves them in the environment. To run without them would give a wrong result in silence.
 */
export function refuseLostOptions(program: Command): void {
  if (process.env.npm_lifecycle_event !== 'start') return;
  const lost = optionsOf(program).find((name) => {
    const value = process.env[`npm_config_${name.replaceAll('-', '_')}`];
    return ALSO_NPMS.includes(name) ? value === 'true' : name !== 'version' && value !== undefined;
  });
  if (lost === undefined) return;
  throw new UsageError(
    `npm has kept --${lost} for itself. Put -- between npm start and the command. In PowerShell, type npm.cmd start --`,
  );
}
