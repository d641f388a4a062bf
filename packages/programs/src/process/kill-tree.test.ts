import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { killTree } from './kill-tree.ts';

vi.mock('node:child_process');

test('on Windows, only a process that still runs is ended by its id', () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  killTree(11, true);
  killTree(12, false);
  expect(vi.mocked(spawnSync).mock.calls.map(([, words]) => words![1])).toEqual(['12']);
});
