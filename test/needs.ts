// A test that needs a program is skipped without it, and says so. In CI it fails instead.
import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

function needing(what: string, names: (string | undefined)[], words: string[]) {
  let isThere: boolean | undefined;
  return ({ skip }: TestContext) => {
    if ((isThere ??= names.some((name) => name && spawnSync(name, words).status === 0))) return;
    if (process.env.ROBOTWAR_NO_SKIP) throw new Error(`This test needs ${what}.`);
    skip(`it needs ${what}`);
  };
}

const { CXX, ROBOTWAR_PYTHON } = process.env;

export const needCpp = needing('a C++ compiler', [CXX, 'c++', 'g++', 'clang++'], ['--version']);
export const needJava = needing('a JDK', ['javac'], ['-version']);
export const needPython = needing(
  'Python',
  [ROBOTWAR_PYTHON, 'python3', 'python', 'py'],
  ['-c', 'import secrets'],
);
export const needBubblewrap = needing(
  'bubblewrap',
  ['bwrap'],
  '--unshare-all --tmpfs /tmp --ro-bind / / true'.split(' '),
);
