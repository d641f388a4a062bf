import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listed, printable } from '@robotwar/core/internal/support';
import { writeEditorTypes } from '@robotwar/programs/internal/starters';
import { RULES } from '@robotwar/wumpus';
import { writeNewFiles } from '../write-new-files.ts';

const ENVIRONMENT = 'robotwar_env.py';

/** Writes a learner, its environment and the agent that plays its table. Returns what to print. */
export function writeLearner(folder: string, name: string): string {
  const fill = (template: string): string =>
    // The build puts the templates beside every chunk.
    readFileSync(new URL(`learner/${template}`, import.meta.url), 'utf8')
      .replaceAll('{{NAME}}', name)
      .replace('{{RULES}}', JSON.stringify(RULES, null, 2));
  const files = new Map([
    [ENVIRONMENT, fill(ENVIRONMENT)],
    [`${name}.py`, fill('learner.py')],
    [`${name}Agent.ts`, fill('agent.ts.txt')],
    // Training replaces it, so it must not be a file that the user had.
    [`${name}.json`, '{ "rules": "course", "values": {} }\n'],
  ]);
  // Several learners may share a folder, and its environment.
  const isShared = existsSync(join(folder, ENVIRONMENT));
  if (isShared) files.delete(ENVIRONMENT);
  writeNewFiles(folder, files);
  const added = writeEditorTypes(folder);
  const written = listed([...files.keys()].map((file) => join(folder, file)));
  const also = added.length > 0 ? `, and for your editor ${listed(added)}` : '';
  const kept = isShared ? ` It uses the ${ENVIRONMENT} that was there.` : '';
  return [
    `Wrote ${written}${also}.${kept}`,
    'It needs Gymnasium: pip install gymnasium',
    `Train it: ${process.platform === 'win32' ? 'py' : 'python3'} "${join(folder, name)}.py"`,
  ]
    .map((line) => `${printable(line)}\n`)
    .join('');
}
