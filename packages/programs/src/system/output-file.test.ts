import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { KeptElsewhere, OutputFile } from './output-file.ts';

it('keeps a finished file under a free name when the old one cannot be replaced', () => {
  const folder = fs.mkdtempSync(join(tmpdir(), 'robotwar-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(join(folder, 'marks-2.csv'), 'earlier');
  const file = new OutputFile(join(folder, 'marks.csv'));
  file.write('new');
  // No file can be renamed over a folder, as none can over a file that Excel holds on Windows.
  fs.mkdirSync(join(folder, 'marks.csv'));

  expect(() => file.commit()).toThrow(
    expect.objectContaining({
      constructor: KeptElsewhere,
      message: expect.stringMatching(/^cannot replace .*marks\.csv: .* is .*marks-3\.csv$/),
    }),
  );
  expect(fs.readdirSync(folder).sort()).toEqual(['marks-2.csv', 'marks-3.csv', 'marks.csv']);
  expect(fs.readFileSync(join(folder, 'marks-2.csv'), 'utf8')).toBe('earlier');
  expect(fs.readFileSync(join(folder, 'marks-3.csv'), 'utf8')).toBe('new');
});
