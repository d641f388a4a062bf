import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

const hasJdk = spawnSync('javac', ['-version']).status === 0;

export function needJava({ skip }: TestContext) {
  if (hasJdk) return;
  if (process.env.ROBOTWAR_NO_SKIP) throw new Error('This test needs a JDK.');
  skip('it needs a JDK');
}
