import type { Focus, Timeline } from '@robotwar/core/internal/viewing';
import type { ReactNode } from 'react';
import { Panel } from '../ui/panel.tsx';
import { plain } from '../ui/text.ts';
import { FieldPainter } from './field-painter.ts';
import type { Layout } from './layout.ts';
import type { Viewer } from './viewer.ts';

interface Props {
  readonly viewer: Viewer;
  readonly labels: readonly string[];
  readonly layout: Layout;
}

function titleOf({ state }: Timeline, focus: Focus): string {
  const robot = state.robots[focus.robot ?? -1];
  const { width, height } = state.header.scenario;
  if (robot === undefined) return `Field ${width} x ${height}`;
  if (focus.isThroughEyes) return `What ${plain(robot.name)} has seen`;
  const away = robot.status === 'out' ? 'is out' : 'is in the queue';
  return `${plain(robot.name)} ${robot.status === 'field' ? `(${robot.x}, ${robot.y})` : away}`;
}

export function FieldPanel({ viewer, labels, layout }: Props): ReactNode {
  const { scale, field } = layout;
  const room = { width: field.width - 2, height: field.height - 2 };
  const painter = new FieldPainter(viewer, labels, scale, room);
  const { x, y } = painter.corner;
  const note = {
    whole: '',
    reduced: 'reduced: z zooms',
    scrolling: `x ${x}-${x + scale.columns - 1}, y ${y}-${y + scale.rows - 1}`,
  }[scale.kind];
  return (
    <Panel
      title={titleOf(viewer.playback.timeline, viewer.focus)}
      note={note}
      lines={painter.lines()}
      {...field}
    />
  );
}
