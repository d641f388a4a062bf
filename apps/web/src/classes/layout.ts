import { graphlib, layout } from '@dagrejs/dagre';
import type { Point } from '@robotwar/core';
import type { ClassInfo } from './hierarchy.ts';

export interface Box extends Point {
  readonly info: ClassInfo;
  readonly width: number;
  readonly height: number;
}

export interface Arrow {
  readonly kind: 'inherits' | 'upgrades';
  readonly from: string;
  readonly to: string;
  /** For an SVG path. */
  readonly path: string;
}

export interface Diagram {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

/** A curve from the first point to the last that the others pull towards themselves. */
function curveThrough(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((point, index, inner) => {
    const next = inner[index + 1];
    const end = next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : points.at(-1)!;
    return `Q${point.x} ${point.y} ${end.x} ${end.y}`;
  });
  return `M${points[0]!.x} ${points[0]!.y}${bends.join('')}`;
}

/** Parents go above their heirs. A box's `x` and `y` are its centre. */
export function layOut(classes: readonly ClassInfo[]): Diagram {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 16, edgesep: 14, ranksep: 48, marginx: 12, marginy: 12 });
  for (const { name, blueprint } of classes) {
    graph.setNode(name, { width: 7.4 * name.length + (blueprint ? 48 : 26), height: 38 });
  }
  for (const { name, parents, blueprint } of classes) {
    for (const parent of parents) graph.setEdge(parent, name, { weight: 2 }, 'inherits');
    if (blueprint?.upgrade) graph.setEdge(name, blueprint.upgrade.name, {}, 'upgrades');
  }
  layout(graph);
  const arrows = graph.edges().map((edge): Arrow => {
    const { points } = graph.edge(edge) as { points: Point[] };
    return edge.name === 'upgrades'
      ? { kind: 'upgrades', from: edge.v, to: edge.w, path: curveThrough(points) }
      : { kind: 'inherits', from: edge.w, to: edge.v, path: curveThrough(points.toReversed()) };
  });
  const { width, height } = graph.graph() as { width: number; height: number };
  const boxes = classes.map((info) => ({ info, ...graph.node(info.name) }) as Box);
  return { width, height, boxes, arrows };
}
