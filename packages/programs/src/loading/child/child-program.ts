import { dirname, join, resolve } from 'node:path';
import { InputError } from '@robotwar/core';
import { describeThrown } from '@robotwar/core/internal/engine';
import { NoPlayerError, printable } from '@robotwar/core/internal/support';
import type { Usage } from '@robotwar/exercises';
import { problemAt, withPlace } from '@robotwar/sandbox';
import { ownFiles, textOf } from '../../languages/build/sources.ts';
import { languageOf } from '../../languages/languages.ts';
import { ChildLink, type Message } from '../../process/child-link.ts';
import { confined } from '../../process/confinement.ts';
import type { Entry } from '../../process/launch.ts';
import { cannotRun, CannotRunError } from '../../system/file-errors.ts';
import type { FileOptions, LoadedFile, Obstructed } from '../loaded.ts';

const PROTOCOLS: readonly unknown[] = [1, 2];
/** A kit puts this before the names of its own classes. */
const KIT = 'robotwar::';

export const textsIn = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);

/** Named as for a file in TypeScript: a user's class that is named like a library's is "own Seeker". */
export function ancestorsIn(description: Message | null, library: object): string[] {
  return textsIn(description?.buildsOn).map((name) => {
    if (name.startsWith(KIT)) return name.slice(KIT.length);
    // `Agent` is the course's base class, whoever provides it.
    return name !== 'Agent' && Object.hasOwn(library, name) ? `own ${name}` : name;
  });
}

/** A robot's or agent's own error, if the message reports one. */
export const reportedFault = ({ error, at }: Message): string | undefined =>
  typeof error === 'string' ? withPlace(error, typeof at === 'string' ? at : undefined) : undefined;

function usageOf(path: string, links: readonly ChildLink[]): Usage & Obstructed {
  const total = (key: 'workSeconds' | 'idleSeconds' | 'clockCuts') => (): number =>
    links.reduce((sum, link) => sum + link[key], 0);
  return {
    workSeconds: total('workSeconds'),
    idleSeconds: total('idleSeconds'),
    clockCuts: total('clockCuts'),
    obstacle() {
      const fault = reportedFault(links.find(({ obstacle }) => obstacle)?.obstacle ?? {});
      return fault === undefined ? undefined : cannotRun(path, fault);
    },
  };
}

/**
 * Builds and starts a program, and hands `read` its first message and the list of its processes,
 * to which more may be added later. Throws an `InputError`.
 */
export async function openChildProgram<Found>(
  entry: Entry & FileOptions,
  read: (hello: Message, links: [ChildLink, ...ChildLink[]]) => Found,
): Promise<Found & LoadedFile & Usage & Obstructed> {
  const { path, role, confinement, sandbox, onNote, timeout, watched } = entry;
  const text = textOf(path);
  const program = (await languageOf(path)!.toolchain()).prepare(entry, text);
  const env = { ...program.env, ROBOTWAR_WATCHED: watched ? '1' : '' };
  const launch = confined({ ...program, env, cwd: dirname(resolve(path)) }, confinement);
  if (sandbox)
    onNote?.(`note: ${printable(path)} runs as a child process, which is not sandboxed.`);
  const beside = (name: string): string => join(dirname(path), name);
  // An evaluation decides for itself when an agent has been late too often.
  const link = new ChildLink(launch, timeout, role === 'agent' ? Infinity : undefined);
  const links: [ChildLink] = [link];
  let hello: Message = {};
  try {
    hello = link.start();
    if (typeof hello.error === 'string') throw new Error(hello.error);
    if (!PROTOCOLS.includes(hello.protocol)) link.reject('must first write {"protocol": 1, ...}');
    const sources = new Map(program.sources ?? [[path, text]]);
    for (const other of textsIn(hello.files).map(beside))
      if (!confinement || ownFiles(confinement)(other)) sources.set(other, textOf(other));
    const dispose = async (): Promise<void> => links.forEach((each) => each.stop());
    return { ...read(hello, links), ...usageOf(path, links), sources, dispose };
  } catch (thrown) {
    link.stop(0);
    if (thrown instanceof InputError) throw thrown;
    if (hello.noPlayer === true) throw new NoPlayerError(path, describeThrown(thrown));
    const [, name, line] = /^(.+):(\d+)$/.exec(String(hello.at)) ?? [];
    const isEntry = name === undefined || resolve(beside(name)) === resolve(path);
    const file = isEntry ? { path, text } : { path: beside(name) };
    const problem = problemAt(file, describeThrown(thrown), line ? Number(line) : undefined);
    // A program that the clock cut off while it loaded may well load on another day.
    const isOurs = hello.cannotRun === true || link.clockCuts > 0;
    throw isOurs ? new CannotRunError(problem.file, problem.diagnostics) : problem;
  }
}
