import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

const hasCompiler = [process.env.CXX, 'c++', 'g++', 'clang++'].some(
  (name) => name && spawnSync(name, ['--version']).status === 0,
);

export function needCpp({ skip }: TestContext) {
  if (hasCompiler) return;
  if (process.env.ROBOTWAR_NO_SKIP) throw new Error('This test needs a C++ compiler.');
  skip('it needs a C++ compiler');
}
