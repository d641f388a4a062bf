import { printable } from '@robotwar/core/internal/support';
import style from './page.css.txt';

/** Text that is HTML already. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function rendered(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(rendered).join('');
  if (part === false || part === null || part === undefined) return '';
  const text = String(part).split('\n').map(printable).join('\n');
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A template in which every value stays text, unless it is `Markup` itself. */
export function markup(strings: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(strings.map((string, index) => string + rendered(parts[index])).join(''));
}

/** A whole page, which asks for nothing else and runs no script but its own. */
export function page(title: string, body: Markup, script = ''): string {
  const { createHash } = process.getBuiltinModule('node:crypto');
  const digest = createHash('sha256').update(script).digest('base64');
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>${title}</title>
<style>${new Markup(style)}</style>
<main>${body}</main>
${script && markup`<script>${new Markup(script)}</script>`}
</html>
`.text;
}
