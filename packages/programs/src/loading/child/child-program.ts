import { dirname, join, resolve } from 'node:path';
import { InputError } from '@robotwar/core';
import { describeThrown } from '@robotwar/core/internal/engine';
import { NoPlayerError, printable } from '@robotwar/core/internal/support';
import { SandboxFailure, problemAt, withPlace } from '@robotwar/sandbox';
import { ownFiles, textOf } from '../../languages/build/sources.ts';
import { withCrashPlace } from '../../languages/cpp/crash-place.ts';
import type { FileOptions, Usage } from '../loaded.ts';
import { cannotRun, CannotRunError } from '../../system/cannot-run.ts';
import { ChildLink, type Message } from '../../process/child-link.ts';
import type { Entry, Launch } from '../../process/launch.ts';
import { prepareLaunch } from './prepare-launch.ts';

const PROTOCOLS: readonly unknown[] = [1, 2];

/** A robot's or agent's own error, if the message reports one. */
export function reportedFault({ error, at }: Message): Error | undefined {
  if (typeof error !== 'string') return undefined;
  return new Error(withPlace(error, typeof at === 'string' ? at : undefined));
}

/** Of all of a file's processes, to which the caller may add later. */
export function usageOf(path: string, links: readonly ChildLink[]): Usage {
  const total = (key: 'workSeconds' | 'idleSeconds' | 'clockCuts') => (): number =>
    links.reduce((sum, link) => sum + link[key], 0);
  return {
    workSeconds: total('workSeconds'),
    idleSeconds: total('idleSeconds'),
    clockCuts: total('clockCuts'),
    obstacle() {
      const fault = reportedFault(links.find(({ obstacle }) => obstacle)?.obstacle ?? {});
      return fault && cannotRun(path, fault.message);
    },
  };
}

export interface ChildProgram<Found> {
  readonly found: Found;
  readonly launch: Launch;
  readonly sources: ReadonlyMap<string, string>;
}

/** Builds and starts a program, and hands `read` its first message. Throws an `InputError`. */
export async function openChildProgram<Found>(
  path: string,
  { sandbox, onNote, timeout, ...wanted }: Omit<Entry, 'path'> & FileOptions,
  read: (hello: Message, link: ChildLink) => Found,
): Promise<ChildProgram<Found>> {
  const { launch, sources: known } = await prepareLaunch({ path, ...wanted });
  if (sandbox) {
    onNote?.(`note: ${printable(path)} runs as a child process, which is not sandboxed.`);
  }
  const beside = (name: unknown): string => join(dirname(path), String(name));
  const isOwn = ownFiles(wanted.confinement);
  // An evaluation decides for itself when an agent has been late too often.
  const link = new ChildLink(launch, timeout, wanted.role === 'agent' ? Infinity : undefined);
  let place = { path, line: undefined as number | undefined };
  let hello: Message = {};
  try {
    hello = withCrashPlace(link.start(), launch);
    const [, file, line] = /^(.+):(\d+)$/.exec(String(hello.at)) ?? [];
    if (file !== undefined) place = { path: beside(file), line: Number(line) };
    if (typeof hello.error === 'string') throw new SandboxFailure(hello.error);
    if (!PROTOCOLS.includes(hello.protocol)) link.reject('must first write {"protocol": 1, ...}');
    const others = Array.isArray(hello.files) ? hello.files.map(beside).filter(isOwn) : [];
    const sources = new Map([...known, ...others.map((each) => [each, textOf(each)] as const)]);
    return { found: read(hello, link), launch, sources };
  } catch (thrown) {
    link.stop(0);
    const isEntry = resolve(place.path) === resolve(path);
    const file = isEntry ? { path, text: known.get(path) } : { path: place.path };
    if (thrown instanceof InputError) throw thrown;
    if (hello.noPlayer === true) throw new NoPlayerError(path, describeThrown(thrown));
    const problem = problemAt(file, describeThrown(thrown), place.line);
    // A program that the clock cut off while it loaded may well load on another day.
    const isOurs = hello.cannotRun === true || link.clockCuts > 0;
    throw isOurs ? new CannotRunError(problem.file, problem.diagnostics) : problem;
  }
}
