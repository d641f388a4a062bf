import { dirname, join, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { describeThrown } from '@robotwar/core/internal/engine';
import { printable } from '@robotwar/core/internal/support';
import { SandboxFailure, problemAt, withPlace } from '@robotwar/sandbox';
import { ownFiles, textOf } from '../languages/build/sources.ts';
import { ChildLink, type Message } from './child-link.ts';
import type { Entry, Launch } from '../loading/child/launch.ts';
import { prepareLaunch } from '../loading/child/prepare-launch.ts';

const PROTOCOLS: readonly unknown[] = [1, 2];

const warnedOf = new Set<string>();

/** A robot's or agent's own error, if the message reports one. */
export function reportedFault({ error, at }: Message): Error | undefined {
  if (typeof error !== 'string') return undefined;
  return new Error(withPlace(error, typeof at === 'string' ? at : undefined));
}

export interface ChildProgram<Found> {
  readonly found: Found;
  readonly launch: Launch;
  readonly sources: ReadonlyMap<string, string>;
}

/** Builds and starts a program, and hands `read` its first message. Throws an `InputError`. */
export async function openChildProgram<Found>(
  path: string,
  { sandbox, ...wanted }: Omit<Entry, 'path'> & { readonly sandbox?: boolean },
  read: (hello: Message, link: ChildLink) => Found,
): Promise<ChildProgram<Found>> {
  const { launch, sources: known } = await prepareLaunch({ path, ...wanted });
  if (sandbox && isMainThread && !warnedOf.has(path)) {
    warnedOf.add(path);
    console.error(`note: ${printable(path)} runs as a child process, which is not sandboxed.`);
  }
  const beside = (name: unknown): string => join(dirname(path), String(name));
  const isOwn = ownFiles(wanted.confinement);
  // An evaluation decides for itself when an agent has been late too often.
  const link = new ChildLink(launch, wanted.role === 'agent' ? Infinity : undefined);
  let place = { path, line: undefined as number | undefined };
  try {
    const hello = link.start();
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
    throw problemAt(file, describeThrown(thrown), place.line);
  }
}
