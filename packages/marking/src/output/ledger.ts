import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { fingerprintOf, isFolder, OutputFile } from '@robotwar/programs/internal/system';

/** More than any file of ours. */
const MOST_BYTES = 600_000_000;
const LONGEST_TEXT = 100_000_000;

/** What is no text, or too long for one, has its digest in its place. */
export function asText(content: string | Uint8Array): string {
  if (typeof content === 'string') return content;
  return content.length <= LONGEST_TEXT && isUtf8(content)
    ? Buffer.from(content).toString()
    : createHash('sha256').update(content).digest('hex');
}

/** Undefined for what is missing, is no file, or is too large to be ours. */
export function textIn(path: string): string | undefined {
  if (!fs.existsSync(path)) return undefined;
  const stats = fs.statSync(path);
  return stats.isFile() && stats.size <= MOST_BYTES ? asText(fs.readFileSync(path)) : undefined;
}

/** The paths that an older version wrote, which its class page links to. */
function pathsOfOlderVersion(root: string): string[] {
  const links = (textIn(join(root, 'index.html')) ?? '').matchAll(
    /<a href="students\/([^"/]+)\/index\.html">/g,
  );
  const folders = [...links].map(
    ([, name]) => `students/${unescape(name!.replaceAll('&#39;', "'"))}`,
  );
  return [...new Set(folders)]
    .filter((folder) => isFolder(join(root, folder)))
    .flatMap((folder) =>
      fs
        .readdirSync(join(root, folder))
        .filter((name) => /^(index\.html|game-\d+\.jsonl|world-\d+\.txt|OTHERS)$/.test(name))
        .map((name) => `${folder}/${name}`),
    );
}

/** What robotwar has written into a folder: a line for each text, with its fingerprint and path. */
export class Ledger {
  readonly #file: string;
  readonly #lines: Set<string>;

  constructor(root: string, file: string) {
    this.#file = file;
    this.#lines = new Set(textIn(file)?.split('\n').filter(Boolean));
    // An older version kept fingerprints alone.
    if (this.paths.length > 0 || this.#lines.size === 0) return;
    for (const path of pathsOfOlderVersion(root)) {
      const text = textIn(join(root, path));
      if (text !== undefined && this.#lines.has(fingerprintOf(text))) this.add(path, text);
    }
  }

  /** Below the folder, with forward slashes. */
  get paths(): string[] {
    return [...new Set([...this.#lines].flatMap((line) => /^\w+ (.+)/s.exec(line)?.[1] ?? []))];
  }

  /** Whether this very text was written to this very path. */
  has(path: string, text: string): boolean {
    return this.#lines.has(`${fingerprintOf(text)} ${path}`);
  }

  /** Whether the text is ours, wherever it was written, so that nobody's changes are in it. */
  isUnedited(text: string): boolean {
    const fingerprint = fingerprintOf(text);
    for (const line of this.#lines) if (line.startsWith(fingerprint)) return true;
    return false;
  }

  add(path: string, text: string): void {
    if (this.has(path, text)) return;
    const line = `${fingerprintOf(text)} ${path}`;
    // A line that a full disk has cut short must not spoil the next.
    fs.appendFileSync(this.#file, `\n${line}`);
    this.#lines.add(line);
  }

  /** Whatever appears at these paths later is somebody else's. */
  forget(paths: ReadonlySet<string>): void {
    if (paths.size === 0) return;
    for (const line of this.#lines)
      if (paths.has(line.slice(line.indexOf(' ') + 1))) this.#lines.delete(line);
    const file = new OutputFile(this.#file);
    file.write([...this.#lines].join('\n'));
    file.commit();
  }
}
