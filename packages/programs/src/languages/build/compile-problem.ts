import { posix } from 'node:path';
import type { InputError } from '@robotwar/core';
import { shorten } from '@robotwar/core/internal/support';
import { problemAt } from '@robotwar/sandbox';
import { namesInBuild, type Files } from './sources.ts';

const LONGEST_CAUSE = 400;
const ERROR = /\berror: (.*)|((?:undefined reference|multiple definition|Undefined symbol).*)/;
const PLACE = /\b(src\/[^:\n]+):(\d+)/;

/** The first error in the output of g++, clang++ or javac, at its place in the user's files. */
export function compileProblem(output: string, sources: Files): InputError {
  const lines = output.split(/\r?\n/);
  const paths = new Map([...namesInBuild(sources)].map(([path, name]) => [name, path]));
  const first = lines.findIndex((line) => ERROR.test(line));
  const [, compiling, linking] = ERROR.exec(lines[first] ?? '') ?? [];
  // javac says which symbol, and the macOS linker which function, on a later line.
  const detail = lines.slice(first + 1, first + 4).find((line) => /^ +(symbol:|")/.test(line));
  const cause = compiling ?? linking ?? output.trim();
  const subject = /symbol/.test(cause) ? detail?.replace(/^ +(symbol: +)?/, ': ') : undefined;
  const message = shorten((cause + (subject ?? '')).replace(/\bsrc\//g, ''), LONGEST_CAUSE);
  // An error inside a library's template has the user's line above it, or in a note below.
  const above = lines.slice(0, first).filter((line) => / (required|included) from /.test(line));
  for (const line of [lines[first] ?? '', ...above.reverse(), ...lines.slice(first + 1)]) {
    const [, name = '', number] = PLACE.exec(line.replace(/^.*\/(?=src\/)/, '')) ?? [];
    const path = paths.get(posix.normalize(name));
    if (path) return problemAt({ path, text: sources.get(path) }, message, Number(number));
  }
  return problemAt({ path: [...sources.keys()][0]! }, message);
}
