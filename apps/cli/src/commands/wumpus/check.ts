import { counted, printable } from '@robotwar/core/internal/support';
import { readCaves, type ReadCave } from '@robotwar/marking/internal/settings';
import { RULES } from '@robotwar/wumpus';
import { printDiagnostics } from '../../io/errors.ts';
import { print, printJson } from '../../io/stdout.ts';
import { drawCave } from '../../wumpus/cave-drawing.ts';
import { caveLabel } from '../../wumpus/choose-world.ts';
import type { WorldOptions } from '../../wumpus/options.ts';

function describe(cave: ReadCave): string {
  const { world, rules } = cave;
  const shape = `${world.width} x ${world.height} cave with ${counted(world.pits.length, 'pit')}`;
  return `${printable(caveLabel(cave))}: ${rules} rules, ${shape}.\n\n${drawCave(world, RULES[rules])}`;
}

export async function check(
  path: string,
  options: WorldOptions & { json?: boolean },
): Promise<void> {
  const caves = readCaves(path, options);
  const { world, rules, notes, file } = caves[0]!;
  printDiagnostics(file, notes);
  const several = caves.length > 1 && { caves: caves.map((cave) => cave.world) };
  if (options.json) await printJson({ rules, ...world, ...several });
  else await print(caves.map(describe).join('\n'));
}
