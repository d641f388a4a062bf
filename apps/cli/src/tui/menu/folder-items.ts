import { InputError } from '@robotwar/core';
import { LIMITS } from '@robotwar/core/internal/model';
import { decodeText, listed } from '@robotwar/core/internal/support';
import { EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { Input } from '@robotwar/programs/internal/system';
import { openCave } from '../cave/cave-viewer.ts';
import { duelViewer, openViewer } from '../watch/viewer.ts';
import type { FolderFile } from './find-files.ts';
import { Page, type Opened } from './page.ts';

/** As they stand, some names would mean standard input, an option or an example. */
const pathOf = (name: string): string =>
  name.startsWith('-') || name.startsWith(EXAMPLE_PREFIX) ? `./${name}` : name;
const textOf = (name: string): string =>
  decodeText(new Input(pathOf(name)).bytes(LIMITS.scenarioBytes));

function askToRun(files: readonly string[], why: string, open: () => Promise<Opened>): Page {
  const safety = files.some(isChildProgram)
    ? 'A program is not sandboxed: it can do all that you can.'
    : 'It would run in the sandbox, with no access to your computer.';
  return new Page(`Run ${listed(files)}?`, [why, '', safety], { does: 'run it', open });
}

async function openDuelOf(name: string): Promise<Opened> {
  const { openDuel } = await import('../../tournament/open-duel.ts');
  const rival = /\b(Generic|Thinking|Equipped)Robot\b|\w+Upgrade\b|\bTactician\b/.test(textOf(name))
    ? 'GenericRobot'
    : 'RoboCop';
  const open = async (): Promise<Opened> =>
    duelViewer(await openDuel([pathOf(name), rival], { sandbox: true }));
  return isChildProgram(name) ? askToRun([name], `It would duel ${rival}.`, open) : open();
}

/** For each type that a scenario may name, the first robot file that declares such a class. */
function filesNamedBy(scenario: string, robots: readonly string[]): string[] {
  const wanted = new Set(scenario.toLowerCase().match(/(?<=^[ \t"|]*)[\p{L}\p{N}_]+/gmu));
  return robots.filter((name) => {
    const classes = [...textOf(name).matchAll(/\b(?:class|struct)\s+([\p{L}\p{N}_]+)/gu)];
    return classes.filter(([, type]) => wanted.delete(type!.toLowerCase())).length > 0;
  });
}

async function openScenario(name: string, files: readonly FolderFile[]): Promise<Opened> {
  try {
    return await openViewer(pathOf(name), {});
  } catch (error) {
    const robots = files.flatMap((file) => (file.kind === 'robot' ? file.name : []));
    const needed = error instanceof InputError ? filesNamedBy(textOf(name), robots) : [];
    if (needed.length === 0) throw error;
    const open = (): Promise<Opened> =>
      openViewer(pathOf(name), { robot: needed.map(pathOf), sandbox: true });
    return askToRun(needed, `${name} names a robot whose code lies beside it.`, open);
  }
}

export function openFolderFile(
  { name, kind }: FolderFile,
  files: readonly FolderFile[],
): Promise<Opened> {
  if (kind === 'robot') return openDuelOf(name);
  if (kind === 'scenario') return openScenario(name, files);
  return kind === 'world' ? openCave(pathOf(name), {}) : openViewer(pathOf(name), {});
}
