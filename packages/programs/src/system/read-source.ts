import { resolve } from 'node:path';
import { SOURCE_LIMITS, type SourceFile } from '@robotwar/sandbox';
import { Input } from './input.ts';

export function readSource(path: string, mostBytes: number = SOURCE_LIMITS.bytes): SourceFile {
  // Resolved, so that neither "-" nor "example:" has a meaning here.
  const content = new Input(/^(-$|example:)/.test(path) ? resolve(path) : path);
  return { path, content: content.bytes(mostBytes) };
}
