// Which of a student's files are tried. Only loading one tells whether it is a robot or an agent.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '@robotwar/core/internal/support';
import { isCode } from '@robotwar/programs/internal/loading';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { SOURCE_LIMITS } from '@robotwar/sandbox';
import picomatch from 'picomatch';
import { byName } from '../intake/names.ts';
import type { PrivateCopy } from '../intake/unpack.ts';

export interface CodeFile {
  /** Below the private copy's folder, with forward slashes. */
  readonly name: string;
  readonly text: string;
  /** Equal for equal texts, whatever their line ends. */
  readonly digest: string;
  /** A later upload has a higher one. */
  readonly order: number;
}

/** Python robots import our kit by this name, so no robot can have it. */
const PYTHON_KIT = 'robotwar.py';

export const digestOfText = (text: string): string => fingerprintOf(text.trim());

export function readCode({ home, files }: PrivateCopy, isWanted = isCode): CodeFile[] {
  return files
    .filter(({ name }) => isWanted(name) && posix.basename(name) !== PYTHON_KIT)
    .map(({ name, order }) => {
      // Loading will refuse one that is too large.
      const text = decodeText(readFileSync(join(home, name)).subarray(0, SOURCE_LIMITS.bytes));
      return { name, order, text, digest: digestOfText(text) };
    });
}

/** A pattern matches the end of a path, in any letter case: `MyAI.*`, or `src/*.py`. */
export function entryMatcher(patterns: readonly string[] = []): (name: string) => boolean {
  if (patterns.length === 0) return () => true;
  const anywhere = patterns.map((each) => `**/${each.replaceAll('\\', '/').replace(/^\.\//, '')}`);
  const matches = picomatch(anywhere, { nocase: true, dot: true });
  return (name) => matches(name);
}

const depthOf = ({ name }: CodeFile): number => name.split('/').length;

/** It decides only between files that score the same, and which are tried if there are too many. */
export function byPreference(a: CodeFile, b: CodeFile): number {
  return b.order - a.order || depthOf(a) - depthOf(b) || byName(b.name, a.name);
}
