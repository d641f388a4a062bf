import { counted, printable } from '@robotwar/core/internal/support';
import { RULES } from '@robotwar/wumpus';
import { printDiagnostics } from '../../io/errors.ts';
import { print, printJson } from '../../io/stdout.ts';
import { drawCave } from '../../wumpus/cave-drawing.ts';
import { readWorld } from '../../wumpus/choose-world.ts';
import type { WorldOptions } from '../../wumpus/options.ts';

export async function check(
  path: string,
  options: WorldOptions & { json?: boolean },
): Promise<void> {
  const { world, rules, notes, file } = readWorld(path, options.rules);
  printDiagnostics(file, notes);
  if (options.json) return void (await printJson({ rules, ...world }));
  const cave = `${world.width} x ${world.height} cave with ${counted(world.pits.length, 'pit')}`;
  await print(`${printable(file)}: ${rules} rules, ${cave}.\n\n${drawCave(world, RULES[rules])}`);
}
