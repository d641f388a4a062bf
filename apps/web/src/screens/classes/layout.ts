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
  /** For an SVG path. */
  readonly path: string;
}

export interface Diagram {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

const BOX_HEIGHT = 38;
const STRAIGHT = 10;

/** A curve through the points that runs upright at each of them. */
function curveThrough(points: readonly Point[]): string {
  const [first, last] = [points[0]!, points.at(-1)!];
  // It ends straight, for the arrowhead to sit on.
  const neck = { x: last.x, y: last.y - Math.sign(last.y - first.y) * STRAIGHT };
  const bends = points
    .with(-1, neck)
    .slice(1)
    .map(({ x, y }, index) => {
      const middle = (points[index]!.y + y) / 2;
      return `C${points[index]!.x} ${middle} ${x} ${middle} ${x} ${y}`;
    });
  return `M${first.x} ${first.y}${bends.join('')}V${last.y}`;
}

/** Parents go above their heirs, and types above their upgrades. A box's point is its centre. */
export function layOut(classes: readonly ClassInfo[]): Diagram {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 14, edgesep: 8, ranksep: 72, marginx: 12, marginy: 12 });
  for (const { name, spec } of classes) {
    graph.setNode(name, { width: 7.4 * name.length + (spec ? 46 : 22), height: BOX_HEIGHT });
  }
  for (const { name, parents, spec } of classes) {
    for (const parent of parents) graph.setEdge(parent, name, { weight: 2 }, 'inherits');
    if (spec?.upgrade) graph.setEdge(name, spec.upgrade.name, {}, 'upgrades');
  }
  layout(graph);
  const boxes = classes.map((info) => ({ info, ...graph.node(info.name) }) as Box);
  const rows = new Set(boxes.map(({ y }) => y));

  const arrows = graph.edges().map((edge): Arrow => {
    const [upper, lower] = [graph.node(edge.v), graph.node(edge.w)] as [Box, Box];
    // Where the layout has left a gap for the arrow in each row on its way.
    const gaps = (graph.edge(edge).points as Point[])
      .filter(({ y }) => rows.has(y) && y > upper.y && y < lower.y)
      .flatMap(({ x, y }) => [-1, 1].map((side) => ({ x, y: y + (side * BOX_HEIGHT) / 2 })));
    const aside = edge.name === 'upgrades' ? 22 : 0;
    const points = [
      { x: upper.x + aside, y: upper.y + BOX_HEIGHT / 2 },
      ...gaps,
      { x: lower.x + aside, y: lower.y - BOX_HEIGHT / 2 },
    ];
    return edge.name === 'upgrades'
      ? { kind: 'upgrades', from: edge.v, path: curveThrough(points) }
      : { kind: 'inherits', from: edge.w, path: curveThrough(points.toReversed()) };
  });
  const { width, height } = graph.graph() as { width: number; height: number };
  return { width, height, boxes, arrows };
}
