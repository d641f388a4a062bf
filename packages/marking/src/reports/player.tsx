// Games that play in static pages. See "The player" in docs/web.md.
import { readFileSync } from 'node:fs';
import type { ComponentChildren, VNode } from 'preact';

export const PLAYER_FILE = 'player.js';

let script: string | undefined;

/**
 * The build puts it beside this code, in the package and in the command alike. The text may be
 * written to a file, or stand in a script element.
 */
export function playerScript(): string {
  return (script ??= readFileSync(new URL(PLAYER_FILE, import.meta.url), 'utf8').replace(
    /<(?=\/script|!--)/gi,
    '\\x3c',
  ));
}

/** JSON that cannot end its script element, and has no character that a page would change. */
function embedded(data: object): string {
  return JSON.stringify(data).replace(
    /[<\x7f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The player replaces `fallback` once it has read the game. */
export function playable(
  kind: 'battle' | 'cave',
  data: object,
  fallback: ComponentChildren,
): VNode {
  return (
    <div data-player={kind}>
      <script type="application/json" dangerouslySetInnerHTML={{ __html: embedded(data) }} />
      {fallback}
    </div>
  );
}
