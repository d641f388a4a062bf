import { InputError } from '@robotwar/core';
import { LIMITS } from '@robotwar/core/internal/model';
import { decodeText, listed } from '@robotwar/core/internal/support';
import { EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { isChildProgram } from '@robotwar/programs/internal/loading';
import { Input } from '@robotwar/programs/internal/system';
import { openBattleSource, type BattleSourceOptions } from '../../battle/battle-source.ts';
import { openCave, type CaveOptions } from '../../wumpus/cave.ts';
import { caveScreen } from '../cave/cave-screen.tsx';
import { CaveViewer } from '../cave/cave-viewer.ts';
import { Page } from '../ui/page.tsx';
import type { Screen } from '../ui/screen.ts';
import { Viewer } from '../watch/viewer.ts';
import { watchScreen } from '../watch/watch-screen.tsx';
import type { FolderFile } from './find-files.ts';

export async function watchFile(path: string, options: BattleSourceOptions = {}): Promise<Screen> {
  return watchScreen(new Viewer(await openBattleSource(path, options)));
}

export async function playCave(path: string | undefined, options: CaveOptions): Promise<Screen> {
  return caveScreen(new CaveViewer(await openCave(path, options), options));
}

/** As they stand, some names would mean standard input, an option or an example. */
const pathOf = (name: string): string =>
  name.startsWith('-') || name.startsWith(EXAMPLE_PREFIX) ? `./${name}` : name;
const textOf = (name: string): string =>
  decodeText(new Input(pathOf(name)).bytes(LIMITS.scenarioBytes));

function askToRun(files: readonly string[], why: string, open: () => Promise<Screen>): Page {
  const safety = files.some(isChildProgram)
    ? 'A program is not sandboxed: it can do all that you can.'
    : 'It would run in the sandbox, with no access to your computer.';
  return new Page(`Run ${listed(files)}?`, [why, '', safety], { does: 'run it', open });
}

async function openDuelOf(name: string): Promise<Screen> {
  const { openDuel } = await import('../../tournament/open-duel.ts');
  const rival = /\b(Generic|Thinking|Equipped)Robot\b|\w+Upgrade\b|\bTactician\b/.test(textOf(name))
    ? 'GenericRobot'
    : 'RoboCop';
  const open = async (): Promise<Screen> =>
    watchScreen(new Viewer(await openDuel([pathOf(name), rival], { sandbox: true })));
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

async function openScenario(name: string, files: readonly FolderFile[]): Promise<Screen> {
  try {
    return await watchFile(pathOf(name));
  } catch (error) {
    const robots = files.flatMap((file) => (file.kind === 'robot' ? file.name : []));
    const needed = error instanceof InputError ? filesNamedBy(textOf(name), robots) : [];
    if (needed.length === 0) throw error;
    const open = (): Promise<Screen> =>
      watchFile(pathOf(name), { robot: needed.map(pathOf), sandbox: true });
    return askToRun(needed, `${name} names a robot whose code lies beside it.`, open);
  }
}

export function openFolderFile({ name, kind }: FolderFile, files: FolderFile[]): Promise<Screen> {
  if (kind === 'robot') return openDuelOf(name);
  if (kind === 'scenario') return openScenario(name, files);
  return kind === 'world' ? playCave(pathOf(name), {}) : watchFile(pathOf(name));
}
