import { graphlib, layout } from '@dagrejs/dagre';
import type { Point } from '@robotwar/core';
import type { Size } from '../../field/camera.ts';
import type { ClassInfo, Family } from './hierarchy.ts';

type Box = ClassInfo & Point & Size;
/** `path` is for SVG. */
type Arrow = { kind: 'inherits' | 'upgrades'; from: string; path: string };

const BOX_HEIGHT = 38;
const SIDEWAYS_WIDTH = 142;
const STRAIGHT = 10;

/** A curve through the points that runs upright at each of them, before any turning. */
function curveThrough(points: readonly Point[], isSideways: boolean): string {
  const at = (x: number, y: number): string => (isSideways ? `${y} ${x}` : `${x} ${y}`);
  const [first, last] = [points[0]!, points.at(-1)!];
  // It ends straight, for the arrowhead to sit on.
  const neck = { x: last.x, y: last.y - Math.sign(last.y - first.y) * STRAIGHT };
  const bends = points
    .with(-1, neck)
    .slice(1)
    .map(({ x, y }, index) => {
      const middle = (points[index]!.y + y) / 2;
      return `C${at(points[index]!.x, middle)} ${at(x, middle)} ${at(x, y)}`;
    });
  return `M${at(first.x, first.y)}${bends.join('')}L${at(last.x, last.y)}`;
}

/**
 * Parents go above their heirs, and types above their upgrades. A box's point is its centre.
 * A sideways diagram is laid out in the same way, and then turned.
 */
export function layOut({ classes, isSideways }: Family): Size & { boxes: Box[]; arrows: Arrow[] } {
  const turned = <Shape extends Size>(size: Shape): Shape =>
    isSideways ? { ...size, width: size.height, height: size.width } : size;
  const graph = new graphlib.Graph({ multigraph: true });
  const spacing = isSideways ? { nodesep: 8, ranksep: 30 } : { nodesep: 14, ranksep: 44 };
  graph.setGraph({ ...spacing, edgesep: 8, marginx: 12, marginy: 12 });
  for (const { name, spec } of classes) {
    const width = isSideways ? SIDEWAYS_WIDTH : 7.4 * name.length + (spec ? 46 : 22);
    graph.setNode(name, turned({ width, height: BOX_HEIGHT }));
  }
  // The layout puts the heirs that it is given last at the top.
  for (const { name, parents, spec } of isSideways ? classes.toReversed() : classes) {
    for (const parent of parents) graph.setEdge(parent, name, { weight: 2 }, 'inherits');
    if (spec?.upgrade) graph.setEdge(name, spec.upgrade.name, {}, 'upgrades');
  }
  layout(graph);
  const boxes = classes.map((info) => ({ ...info, ...graph.node(info.name) }) as Box);
  const rows = new Set(boxes.map(({ y }) => y));

  const arrows = graph.edges().map((edge): Arrow => {
    const [upper, lower] = [graph.node(edge.v), graph.node(edge.w)] as [Box, Box];
    // Where the layout has left a gap for the arrow in each row on its way.
    const gaps = (graph.edge(edge).points as Point[])
      .filter(({ y }) => rows.has(y) && y > upper.y && y < lower.y)
      .flatMap(({ x, y }) => [-1, 1].map((side) => ({ x, y: y + (side * BOX_HEIGHT) / 2 })));
    const aside = edge.name === 'upgrades' ? 22 : 0;
    const points = [
      { x: upper.x + aside, y: upper.y + upper.height / 2 },
      ...gaps,
      { x: lower.x + aside, y: lower.y - lower.height / 2 },
    ];
    return edge.name === 'upgrades'
      ? { kind: 'upgrades', from: edge.v, path: curveThrough(points, isSideways) }
      : { kind: 'inherits', from: edge.w, path: curveThrough(points.toReversed(), isSideways) };
  });
  const { width, height } = turned(graph.graph() as Size);
  const placed = boxes.map((box) => (isSideways ? { ...turned(box), x: box.y, y: box.x } : box));
  return { width, height, boxes: placed, arrows };
}
