// The script that plays games in static pages. See "The player" in docs/web.md.
import { readFileSync } from 'node:fs';

export const PLAYER_FILE = 'player.js';

let script: Buffer | undefined;

/** The build puts it beside this code, in the package and in the command alike. */
export function playerScript(): Buffer {
  return (script ??= readFileSync(new URL(PLAYER_FILE, import.meta.url)));
}
