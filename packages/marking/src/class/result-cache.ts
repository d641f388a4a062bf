import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

/** Results that are finished, a file each, so that marking again plays only what has changed. */
export class ResultCache {
  /** `scope` is the fingerprint of all that a result depends on besides its key. */
  constructor(
    private readonly folder: string,
    private readonly scope: string,
  ) {
    mkdirSync(folder, { recursive: true });
  }

  get<Value>(key: string): Value | undefined {
    try {
      return JSON.parse(gunzipSync(readFileSync(this.#pathOf(key))).toString()) as Value;
    } catch {
      // What is missing or damaged is played again.
      return undefined;
    }
  }

  keep(key: string, value: unknown): void {
    const path = this.#pathOf(key);
    if (existsSync(path) && this.get(key) !== undefined) return;
    writeFileSync(`${path}.tmp`, gzipSync(JSON.stringify(value)));
    renameSync(`${path}.tmp`, path);
  }

  #pathOf(key: string): string {
    return join(this.folder, `${this.scope}-${key}.json.gz`);
  }
}
