import { spawnSync } from 'node:child_process';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { describeThrown } from '@robotwar/core/internal/engine';
import { decodeText, printable } from '@robotwar/core/internal/support';
import { SandboxFailure, problemAt, withPlace } from '@robotwar/sandbox';
import { inputError } from '../../io/errors.ts';
import type { Launch } from './child-bridge.ts';
import { ChildLink, type Message } from './child-link.ts';
import { readSource } from '../source-files.ts';

const PROTOCOL = 1;
const PYTHON_NAMES = ['python3', 'python', 'py'];

let python: string | undefined;
const warnedOf = new Set<string>();

/** Asks each candidate, since Windows has a `python` that only opens its store. */
function findPython(path: string): string {
  const chosen = process.env.ROBOTWAR_PYTHON;
  const probe = 'import sys; assert sys.version_info >= (3, 8)';
  python ??= (chosen ? [chosen] : PYTHON_NAMES).find(
    (name) => spawnSync(name, ['-c', probe], { timeout: 30_000, windowsHide: true }).status === 0,
  );
  if (python !== undefined) return /[\\/]/.test(python) ? resolve(python) : python;
  const hint = chosen
    ? `ROBOTWAR_PYTHON is ${chosen}`
    : 'install it, or set ROBOTWAR_PYTHON to where it is';
  throw inputError(path, 'this file needs Python 3.8 or later, and none was found', hint);
}

function launchOf(path: string, text: string, role: 'robot' | 'agent'): Launch {
  const cwd = dirname(resolve(path));
  if (/\.py$/i.test(path)) {
    const host = fileURLToPath(new URL(`python/robotwar_${role}.py`, import.meta.url));
    // Without a fixed hash seed, the order of a set of strings differs from run to run.
    const env = { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' };
    return { command: findPython(path), args: [host, resolve(path)], cwd, env };
  }
  const lines = text.split(/[\r\n]/).filter((line) => !/^\s*(#|$)/.test(line));
  if (lines.length === 1) return { command: lines[0]!.trim(), cwd };
  throw inputError(path, 'a .command file holds one command line', 'such as: java Mine.java');
}

const textOf = (path: string): string => decodeText(readSource(path).content);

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

/** Starts a program, and hands `read` its first message. Throws an `InputError`. */
export function openChildProgram<Found>(
  path: string,
  { role, sandbox }: { readonly role: 'robot' | 'agent'; readonly sandbox: boolean },
  read: (hello: Message, link: ChildLink) => Found,
): ChildProgram<Found> {
  const text = textOf(path);
  const launch = launchOf(path, text, role);
  if (sandbox && isMainThread && !warnedOf.has(path)) {
    warnedOf.add(path);
    console.error(`note: ${printable(path)} runs as a child process, which is not sandboxed.`);
  }
  const beside = (name: unknown): string => join(dirname(path), String(name));
  const link = new ChildLink(launch);
  let place = { path, line: undefined as number | undefined };
  try {
    const hello = link.start();
    const [, file, line] = /^(.+):(\d+)$/.exec(String(hello.at)) ?? [];
    if (file !== undefined) place = { path: beside(file), line: Number(line) };
    if (typeof hello.error === 'string') throw new SandboxFailure(hello.error);
    if (hello.protocol !== PROTOCOL) link.reject(`must first write {"protocol": ${PROTOCOL}, ...}`);
    const others = Array.isArray(hello.files) ? hello.files.map(beside) : [];
    const sources = new Map([path, ...others].map((each) => [each, textOf(each)]));
    return { found: read(hello, link), launch, sources };
  } catch (thrown) {
    link.stop(0);
    const isEntry = resolve(place.path) === resolve(path);
    const file = isEntry ? { path, text: text.replace(/\r\n?/g, '\n') } : { path: place.path };
    throw problemAt(file, describeThrown(thrown), place.line);
  }
}
