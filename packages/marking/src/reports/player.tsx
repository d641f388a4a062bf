// Games that play in static pages. See "The player" in docs/formats.md.
import { readFileSync } from 'node:fs';
import type { VNode } from 'preact';

export const PLAYER_FILE = 'player.js';

let script: string | undefined;

/** The text may be written to a file, or stand in a script element. */
export function playerScript(): string {
  // The build puts it beside this code, in the package and in the command alike.
  const file = new URL(PLAYER_FILE, import.meta.url);
  return (script ??= readFileSync(file, 'utf8').replace(/<(?=\/script|!--)/gi, '\\x3c'));
}

/** Empty if no page has needed it. */
export const playerInUse = (): string => script ?? '';

const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The player replaces the sentence once it has read the game. */
export function playable(kind: 'battle' | 'cave', data: object): VNode {
  // It must not end its script element, nor hold a character that a page would change.
  const json = JSON.stringify(data).replace(/[<\x7f-\uffff]/g, escaped);
  return (
    <div data-player={kind}>
      <script type="application/json" dangerouslySetInnerHTML={{ __html: json }} />
      <p class="faint">This game plays here if scripts may run.</p>
    </div>
  );
}
