import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

const hasPython = [process.env.ROBOTWAR_PYTHON, 'python3', 'python', 'py'].some(
  (name) => name && spawnSync(name, ['-c', 'import secrets']).status === 0,
);

export function needPython({ skip }: TestContext) {
  if (hasPython) return;
  if (process.env.ROBOTWAR_NO_SKIP) throw new Error('This test needs Python.');
  skip('it needs Python');
}
