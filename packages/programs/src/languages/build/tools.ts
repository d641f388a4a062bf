import { spawnSync } from 'node:child_process';
import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import { InputError } from '@robotwar/core';

/** A file cannot run on this machine, through no fault of its own. */
export class MissingTool extends InputError {
  constructor(path: string, tool: string, hint: string) {
    super(path, [
      { severity: 'error', message: `this file needs ${tool}, and none was found`, hint },
    ]);
  }
}

/** A compiler. */
export interface Tool {
  readonly command: string;
  /** Changes when the tool is replaced, without the cost of running it. */
  readonly identity: string;
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findTool(names: readonly string[]): Tool | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const command = names
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((each) => join(each, name))))
    .flatMap((path) => (process.platform === 'win32' ? [path, `${path}.exe`] : [path]))
    .find(isProgram);
  if (command === undefined) return undefined;
  const { size, mtimeMs } = statSync(command);
  return { command: resolve(command), identity: `${realpathSync(command)} ${size} ${mtimeMs}` };
}

export function findCppCompiler(path: string): Tool {
  const chosen = process.env.CXX;
  const tool = findTool(chosen ? [chosen] : ['c++', 'g++', 'clang++']);
  if (tool) return tool;
  const hint = chosen
    ? `CXX is ${chosen}`
    : 'install g++ or clang++ (Debian and Ubuntu: apt install g++; macOS: xcode-select --install; Windows: MSYS2), or set CXX to where it is';
  throw new MissingTool(path, 'a C++ compiler', hint);
}

export function findJdk(path: string): { readonly javac: Tool; readonly java: string } {
  const home = process.env.JAVA_HOME;
  const javac = findTool([...(home ? [join(home, 'bin', 'javac')] : []), 'javac']);
  // The compiler's own runtime, since an older one could not run what it builds.
  const java = javac && findTool([join(dirname(realpathSync(javac.command)), 'java'), 'java']);
  if (javac && java) return { javac, java: java.command };
  const hint =
    'install a JDK (Debian and Ubuntu: apt install default-jdk; elsewhere: adoptium.net), or set JAVA_HOME to where it is';
  throw new MissingTool(path, 'the Java compiler javac', hint);
}

/**
 * Asks each candidate, since Windows has a `python` that only opens its store. `python` comes first:
 * a virtual environment on Windows has no `python3`.
 */
export function findPython(path: string): string {
  const chosen = process.env.ROBOTWAR_PYTHON;
  // Workers inherit the answer.
  const key = `python ${chosen}`;
  const known = getEnvironmentData(key) as string | undefined;
  if (known !== undefined) return known;
  const probe = 'import sys; assert sys.version_info >= (3, 8); print(sys.executable)';
  const env = { ...process.env, PYTHONIOENCODING: 'utf-8' };
  for (const name of chosen ? [chosen] : ['python', 'python3', 'py']) {
    const options = { env, encoding: 'utf8', timeout: 30_000, windowsHide: true } as const;
    const { status, stdout } = spawnSync(name, ['-c', probe], options);
    if (status !== 0) continue;
    // The interpreter itself starts sooner than a version manager's script for it.
    const python = chosen && /[\\/]/.test(chosen) ? resolve(chosen) : stdout.trim();
    setEnvironmentData(key, python);
    return python;
  }
  const hint = chosen
    ? `ROBOTWAR_PYTHON is ${chosen}`
    : 'install it, or set ROBOTWAR_PYTHON to where it is';
  throw new MissingTool(path, 'Python 3.8 or later', hint);
}
