import { hash } from 'node:crypto';
import { printable } from '@robotwar/core/internal/support';
import type { ComponentChildren, VNode } from 'preact';
import { render } from 'preact-render-to-string';
import style from './page.css.txt';

/** A whole page, which asks for nothing and runs nothing but its `script` and the `library` beside it. */
export function page(title: string, body: ComponentChildren, script = '', library = ''): string {
  const digest = hash('sha256', script, 'base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'${library && " 'self' file:"}`;
  // JSX escapes markup, but not the characters that are unseen or turn text round.
  const asText = (node: VNode): string => render(node).split('\n').map(printable).join('\n');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
${asText(<title>{title}</title>)}
<style>${style}</style>
${asText(<main>{body}</main>)}
${library && `<script src="${library}"></script>`}${script && `<script>${script}</script>`}
</html>
`;
}
