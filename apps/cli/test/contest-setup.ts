import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
export const siteIn = (folder: string) =>
  readdirSync(join(folder, 'public'))
    .filter((name) => name.endsWith('.html'))
    .map((name) => readFileSync(join(folder, 'public', name), 'utf8'))
    .join();
