// What the pages are built from.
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

export interface Column<Row> {
  readonly title: ComponentChildren;
  /** The class of its cells. */
  readonly kind?: 'number' | 'plotted';
  cell(row: Row): ComponentChildren;
  /** What the reader can sort it by. */
  key?(row: Row): string | number;
}

/** `sortedBy` is the title of the column whose order the rows have. */
export function table<Row>(
  rows: readonly Row[],
  wanted: readonly (Column<NoInfer<Row>> | false)[],
  sortedBy?: string,
): VNode {
  const columns = wanted.filter((column) => column !== false);
  const heads = columns.map(({ title, kind, key }) => (
    <th class={kind} aria-sort={title === sortedBy ? 'ascending' : undefined}>
      {key ? <button>{title}</button> : title}
    </th>
  ));
  const cellsOf = (row: Row): VNode[] =>
    columns.map(({ kind, key, cell }) => (
      <td class={kind} data-key={key?.(row)}>
        {cell(row)}
      </td>
    ));
  const body = rows.map((row) => <tr>{cellsOf(row)}</tr>);
  return (
    <table>
      <thead>
        <tr>{heads}</tr>
      </thead>
      <tbody>{body}</tbody>
    </table>
  );
}

export const faint = (text: ComponentChildren): VNode => <span class="faint">{text}</span>;

export const badUnless = (isGood: boolean, text: string): ComponentChildren =>
  isGood ? text : <span class="bad">{text}</span>;

export function bullets(items: readonly ComponentChildren[]): VNode {
  const entries = items.map((item) => <li>{item}</li>);
  return <ul>{entries}</ul>;
}

/** Nothing, if there are no items. */
export function listUnder(title: string, items: readonly ComponentChildren[]): ComponentChildren {
  return items.length > 0 && [<h2>{title}</h2>, bullets(items)];
}
