import { expect, it } from 'vitest';
import cli from '../apps/cli/package.json' with { type: 'json' };
import root from '../package.json' with { type: 'json' };

it('an install from git gets the same dependencies and version as the packed command', () => {
  expect([root.version, root.dependencies]).toEqual([cli.version, cli.dependencies]);
});
