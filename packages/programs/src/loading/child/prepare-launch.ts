import { dirname, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { inputError } from '@robotwar/core/internal/support';
import { languageOf, type Language } from '../file-kinds.ts';
import { buildCpp } from '../../languages/cpp/build.ts';
import { buildJava } from '../../languages/java/build.ts';
import { kitPath, textOf } from '../../languages/build/sources.ts';
import { findPython } from '../../languages/build/tools.ts';
import { confined } from '../../process/confinement.ts';
import type { Entry, Launch, Runnable } from './launch.ts';

function pythonProgram({ path, role, className }: Entry): Runnable {
  const sources = new Map([[path, textOf(path)]]);
  const host = kitPath(`python/robotwar_${role}.py`);
  return {
    sources,
    command: findPython(path),
    reads: [dirname(host)],
    args: [host, resolve(path), ...(className === undefined ? [] : [className])],
    // Without a fixed hash seed, the order of a set of strings differs from run to run.
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
  };
}

function commandLine({ path }: Entry): Runnable {
  const text = textOf(path);
  const lines = text.split(/[\r\n]/).filter((line) => !/^\s*(#|$)/.test(line));
  if (lines.length === 1) return { command: lines[0]!.trim(), sources: new Map([[path, text]]) };
  throw inputError(path, 'a .command file holds one command line', 'such as: node mine.js');
}

const PREPARERS: Readonly<Record<Language, (entry: Entry) => Runnable>> = {
  python: pythonProgram,
  cpp: buildCpp,
  java: buildJava,
  command: commandLine,
};

/** Builds a program if it needs that, and says how to start it. Throws an `InputError`. */
export function prepareLaunch(entry: Entry): Pick<Runnable, 'sources'> & { launch: Launch } {
  const { sources, ...start } = PREPARERS[languageOf(entry.path)!](entry);
  // Batches play on workers, and there nobody watches.
  const env = { ...start.env, ROBOTWAR_WATCHED: isMainThread ? '1' : '' };
  const launch = { ...start, env, cwd: dirname(resolve(entry.path)) };
  const { confinement } = entry;
  return { sources, launch: confinement ? confined(launch, confinement) : launch };
}
