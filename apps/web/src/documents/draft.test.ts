import { expect, onTestFinished, test, vi } from 'vitest';
import { draftKey, readEdits } from './draft.ts';

test.each([
  ['{"scenario": 4, "lives": -', {}],
  ['null', {}],
  ['{"scenario": 4, "lives": 0, "robot": "code", "other": ""}', { robot: 'code' }],
  ['{"scenario": "text", "lives": 5}', { scenario: 'text', lives: 5 }],
])('of the stored draft %s, what is sound is kept', (stored, edits) => {
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => (key === 'robotwar.draft.1' ? stored : null),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(readEdits(draftKey())).toEqual(edits);
});
