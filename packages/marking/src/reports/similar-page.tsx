// For the teacher alone: code that is alike, side by side.
import { counted, percent } from '@robotwar/core/internal/support';
import type { ComponentChildren, VNode } from 'preact';
import type { ClassReport } from '../marks/class-report.ts';
import { titleOf } from '../marks/words.ts';
import { digestOf, sharedParts, type OwnFile } from '../similarity/own-code.ts';
import { page } from './parts.tsx';

export const SIMILAR_PAGE = 'similar.html';
/** For each cluster, and for the built-in players. */
const MOST_PAIRS = 30;

interface Side {
  readonly title: string;
  readonly files: readonly OwnFile[];
}

function column({ title, files }: Side, other: Side): VNode {
  const listings = sharedParts(files, other.files).map(({ name, pieces }) => {
    const marked = pieces
      .map((piece) => piece.replaceAll('\r', '').replaceAll('\t', '    '))
      .map((piece, at) => (at % 2 === 1 ? <mark>{piece}</mark> : piece));
    return [<small>{name}</small>, <pre>{marked}</pre>];
  });
  return <div>{[<h3>{title}</h3>, listings]}</div>;
}

function pairList(pairs: readonly (readonly [Side, Side, string])[]): ComponentChildren {
  const shown = pairs.slice(0, MOST_PAIRS).map(([one, other, remark], at) => (
    <details open={at === 0}>
      <summary>{`${one.title} and ${other.title}${remark}`}</summary>
      <div class="sides">{[column(one, other), column(other, one)]}</div>
    </details>
  ));
  return [shown, pairs.length > MOST_PAIRS && <p>Only the first {MOST_PAIRS} pairs are shown.</p>];
}

function clusterSection(cluster: readonly number[], index: number, report: ClassReport): VNode {
  const { rows, comparison } = report;
  const sideOf = (at: number): Side => ({ title: rows[at]!.label, files: comparison.files[at]! });
  const codes = new Map(cluster.map((at) => [at, comparison.files[at]!.map(digestOf).join()]));
  const pairs = new Map<string, [Side, Side, string]>();
  // Everybody's closest match comes before anybody's second.
  for (let rank = 0; rank < MOST_PAIRS && pairs.size <= MOST_PAIRS; rank++) {
    for (const one of cluster) {
      const { other = one, share = 0 } = comparison.matches[one]![rank] ?? {};
      const key = [codes.get(one), codes.get(other)].sort().join(' ');
      if (other === one || pairs.has(key)) continue;
      pairs.set(key, [sideOf(one), sideOf(other), `: ${percent(share)} of the smaller one`]);
    }
  }
  return (
    <section id={`cluster-${index + 1}`}>
      <h2>{`Cluster ${index + 1}: ${counted(cluster.length, 'student')}`}</h2>
      <p>{cluster.map((at) => sideOf(at).title).join(', ')}</p>
      {pairList([...pairs.values()])}
    </section>
  );
}

export function similarPage(report: ClassReport): string {
  const { setup, rows, comparison } = report;
  const borrowed = rows.flatMap((row) => {
    const files = (row.borrowed ?? []).map((each) => ({ ...each, plays: true, handedOut: [] }));
    const own = { title: row.label, files: row.ownFiles ?? [] };
    return files.length === 0 ? [] : [[own, { title: 'robotwar', files }, ''] as const];
  });
  const title = `${titleOf(setup)}: code that is alike`;
  return page(title, [
    <h1>{title}</h1>,
    <p>
      The marked parts are the same if names, messages, comments and layout are ignored. Starter
      code is ignored. Where several hand-ins have the very same code, one of them is shown. This is
      a hint to look, and changes no mark. <a href="index.html">Back to the marks</a>
    </p>,
    comparison.clusters.length === 0 && <p>No two students' code is alike.</p>,
    comparison.clusters.map((cluster, at) => clusterSection(cluster, at, report)),
    borrowed.length > 0 && <h2 id="built-in">Code like that of a built-in player</h2>,
    pairList(borrowed),
  ]);
}
