import { formatWorld } from '@robotwar/wumpus';
import { UsageError } from '../../io/errors.ts';
import { print } from '../../io/stdout.ts';
import { chooseWorld } from '../../wumpus/choose-world.ts';
import type { WorldOptions } from '../../wumpus/options.ts';

export async function generate(options: WorldOptions): Promise<void> {
  const { world, rules, seed } = chooseWorld(undefined, options);
  let text: string;
  try {
    text = formatWorld(world, rules);
  } catch (error) {
    throw new UsageError(`${(error as Error).message}: a uci file holds any size`);
  }
  // The seed stays out of the file, since the other simulators read no comments.
  if (options.seed === undefined) console.error(`Seed ${seed}.`);
  await print(text);
}
