import { formatDiagnostics } from '@robotwar/core/internal/support';
import type { ExerciseGame } from '@robotwar/exercises/internal/format';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { HOOKS_OF, misspeltHooks } from '@robotwar/sandbox';
import type { Played } from './try-candidate.ts';

const MOST_WARNINGS = 20;

/** The warnings that loading gives in any other command. Programs have none. */
export function warningsOn({ file, sources }: Played, game: ExerciseGame): string[] {
  if (isChildProgram(file.name)) return [];
  const files = [...sources].map(([path, text]) => ({ path, text }));
  const slips = misspeltHooks(files, HOOKS_OF[game === 'robots' ? 'robot' : 'agent']);
  const warnings = slips.map(({ path, diagnostic }) => formatDiagnostics(path, [diagnostic]));
  const more = warnings.splice(MOST_WARNINGS).length;
  return more === 0 ? warnings : [...warnings, `... and ${more} more`];
}
