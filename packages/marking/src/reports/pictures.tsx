import type { Point } from '@robotwar/core';
import type { CavePicture, FieldPicture } from '@robotwar/exercises/internal/results';
import type { Size } from '@robotwar/wumpus';
import type { VNode } from 'preact';

const CELL = 10;
/** With more cells than this a side, the lines between them would hide the rest. */
const MOST_RULED = 60;

const centre = (cell: number): number => CELL * cell + CELL / 2;

function board({ width, height }: Size, label: string, content: readonly VNode[]): VNode {
  const [right, bottom] = [CELL * width, CELL * height];
  const rules = (count: number, line: (at: number) => string): string =>
    Math.max(width, height) > MOST_RULED
      ? ''
      : Array.from({ length: count + 1 }, (_, at) => line(CELL * at)).join('');
  const grid = rules(width, (x) => `M${x} 0V${bottom}`) + rules(height, (y) => `M0 ${y}H${right}`);
  return (
    <svg viewBox={`0 0 ${right} ${bottom}`} role="img" aria-label={label}>
      <rect class="ground" width={right} height={bottom} />
      <path class="grid" d={grid} />
      {content}
    </svg>
  );
}

function trail(cells: readonly Point[], size: number): VNode[] {
  const points = cells.map(({ x, y }) => `${centre(x)},${centre(y)}`).join(' ');
  return [
    <polyline class="trail" points={points} />,
    <circle class="start" cx={centre(cells[0]!.x)} cy={centre(cells[0]!.y)} r={size / 2} />,
  ];
}

function cross({ x, y }: Point, size: number, title: string): VNode {
  const [left, top, across] = [centre(x) - size, centre(y) - size, 2 * size];
  const path = `M${left} ${top}l${across} ${across}m0 ${-across}l${-across} ${across}`;
  return (
    <path class="cross" d={path}>
      <title>{title}</title>
    </path>
  );
}

function drawField(field: FieldPicture): VNode {
  const size = Math.max(3.2, field.width / 6);
  const drawn = field.sides.map(({ name, trails, deaths }, side) => (
    <g class={side === 0 ? 'own' : 'rival'}>
      {trails.map((cells) => trail(cells, size))}
      {deaths.map((death) => cross(death, size, `${name} is destroyed in step ${death.step}`))}
    </g>
  ));
  const blocks = (field.walls ?? []).map(
    ({ left, top, right, bottom }) =>
      `M${CELL * left} ${CELL * top}H${CELL * (right + 1)}V${CELL * (bottom + 1)}H${CELL * left}z`,
  );
  if (blocks.length > 0) drawn.push(<path class="wall" d={blocks.join('')} />);
  return board(field, 'Where each robot went, and where it was destroyed', drawn.reverse());
}

function drawCave({ world, trail: cells, hasDied }: CavePicture): VNode {
  // A cave's rows count upwards.
  const flipped = ({ x, y }: Point): Point => ({ x, y: world.height - 1 - y });
  const letter = (text: string, kind: string, cell: Point, shift: number): VNode => (
    <text class={kind} x={centre(cell.x) + shift} y={centre(flipped(cell).y) - 1}>
      {text}
    </text>
  );
  return board(world, "The cave, and the agent's way through it", [
    ...world.pits
      .map(flipped)
      .map(({ x, y }) => <circle class="pit" cx={centre(x)} cy={centre(y)} r="2.6" />),
    letter('W', 'wumpus', world.wumpus, -2.4),
    letter('G', 'gold', world.gold, 2.8),
    <g class="own">
      {trail(cells.map(flipped), 2)}
      {hasDied && cross(flipped(cells.at(-1)!), 1.6, 'It dies here')}
    </g>,
  ]);
}

export function draw(picture: FieldPicture | CavePicture): VNode {
  return picture.kind === 'field' ? drawField(picture) : drawCave(picture);
}

export function legendOf({ kind }: FieldPicture | CavePicture): VNode {
  return kind === 'field' ? (
    <p>
      In the small pictures, <span class="own">solid blue</span> is your robot, and{' '}
      <span class="rival">dashed orange</span> its opponent. A dot is where one entered or landed,
      and a cross where it was destroyed.
    </p>
  ) : (
    <p>
      In the small pictures, <span class="own">blue</span> is your agent's way, from the dot, and a
      cross is where it died. W is the Wumpus, G the gold, and a grey disc a pit.
    </p>
  );
}
