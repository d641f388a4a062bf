import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { gradescopeFailure } from '@robotwar/marking/internal/gradebook';
import { isFolder, isInside, OutputFile } from '@robotwar/programs/internal/system';

function holdsResults(path: string): boolean {
  try {
    const text = readFileSync(path, 'utf8');
    return text.trim() === '' || Array.isArray(JSON.parse(text).tests);
  } catch {
    return false;
  }
}

/**
 * Writes the file of `--gradescope` after a failure, so that the student is told. The words are read
 * loosely, as the failure may lie in them. So nothing is replaced but earlier results, and nothing
 * is added to a folder that may be the submission.
 */
export function writeGradescopeFailure(words: readonly string[], failure: Error): void {
  const { values, positionals } = parseArgs({
    args: [...words],
    options: { gradescope: { type: 'string' }, out: { type: 'string' } },
    strict: false,
  });
  const path = values.gradescope;
  if (typeof path !== 'string' || /^(-|$)/.test(path) || !positionals.includes('mark')) return;
  if (existsSync(path) && !holdsResults(path)) return;
  if (positionals.some((word) => isFolder(word) && isInside(resolve(word), resolve(path)))) return;
  const file = new OutputFile(path);
  file.write(gradescopeFailure(failure.message));
  file.commit();
}
