// What the pages are built from.
import type { ComponentChildren, VNode } from 'preact';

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
  return (
    <table>
      <thead>
        <tr>{heads}</tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>{cellsOf(row)}</tr>
        ))}
      </tbody>
    </table>
  );
}

export const faint = (text: ComponentChildren): VNode => <span class="faint">{text}</span>;

export const badUnless = (isGood: boolean, text: string): ComponentChildren =>
  isGood ? text : <span class="bad">{text}</span>;

export function bullets(items: readonly ComponentChildren[]): VNode {
  return (
    <ul>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

/** Nothing, if there are no items. */
export function listUnder(title: string, items: readonly ComponentChildren[]): ComponentChildren {
  return items.length > 0 && [<h2>{title}</h2>, bullets(items)];
}
