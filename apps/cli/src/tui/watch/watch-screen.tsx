import { counted, withCommas } from '@robotwar/core/internal/support';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { styled, widthOf } from '../../io/text.ts';
import { Frame, Lines, Panel } from '../ui/boxes.tsx';
import type { Screen } from '../ui/screen.ts';
import { dim, plain, type Size } from '../ui/text.ts';
import { EventLog } from './event-log.tsx';
import { FieldCanvas } from './field-canvas.ts';
import { layoutFor, type Layout } from './layout.ts';
import { paintField } from './paint-field.ts';
import type { Playback } from './playback.ts';
import { RobotList } from './robot-list.tsx';
import type { Viewer } from './viewer.ts';
import { pressWatchKey, watchHints } from './watch-keys.ts';

function fieldTitle({ playback, focus, source }: Viewer): string {
  const robot = playback.timeline.state.robots[focus.robot ?? -1];
  if (robot === undefined) return `Field ${source.scenario.width} x ${source.scenario.height}`;
  if (focus.isThroughEyes) return `What ${plain(robot.name)} has seen`;
  const away = robot.status === 'out' ? 'is out' : 'is in the queue';
  return `${plain(robot.name)} ${robot.status === 'field' ? `(${robot.x}, ${robot.y})` : away}`;
}

function FieldPanel({ viewer, scale, field }: Layout & { viewer: Viewer }): ReactNode {
  const canvas = new FieldCanvas(viewer, scale, {
    width: field.width - 2,
    height: field.height - 2,
  });
  paintField(canvas, viewer);
  const { x, y } = canvas.corner;
  const note = {
    whole: '',
    reduced: 'reduced: z zooms',
    scrolling: `x ${x}-${x + scale.columns - 1}, y ${y}-${y + scale.rows - 1}`,
  }[scale.kind];
  return <Panel title={fieldTitle(viewer)} note={note} lines={canvas.lines()} {...field} />;
}

function statusOf({ waiting, ticker, timeline }: Playback): string {
  if (waiting) return 'Recording…';
  if (ticker.isRunning) return 'Playing';
  return timeline.isAtEnd ? 'The end' : 'Paused';
}

/** What the playback is doing, and a bar: played, recorded, and still to be recorded. */
function progressLine(playback: Playback, width: number): string {
  const { timeline, recording, ticker, lastStep } = playback;
  const last = withCommas(lastStep);
  const step = withCommas(timeline.state.step).padStart(last.length);
  const left = ` ${styled('bold', statusOf(playback).padEnd(7))} ${ticker.speed}/s `;
  const right = ` step ${step} of ${recording.isRecording ? 'up to ' : ''}${last}`;
  const length = width - widthOf(left + right) - 2;
  if (length < 0) return left + right;
  const reach = (steps: number): number => Math.round((length * steps) / Math.max(1, lastStep));
  const [played, recorded] = [reach(timeline.state.step), reach(recording.steps)];
  const bar = [...`${'━'.repeat(played)}●${'─'.repeat(recorded - played)}`.padEnd(length + 1, '·')];
  for (const { step: at } of recording.findings) if (reach(at) !== played) bar[reach(at)] = '!';
  const [behind, ahead] = [bar.slice(0, played + 1), bar.slice(played + 1)];
  return left + styled('cyan', behind.join('')) + dim(ahead.join('')) + right;
}

function drawBattle(viewer: Viewer, window: Size): ReactNode {
  const { width } = window;
  const { playback, source, cutOff, notice } = viewer;
  const { header, end } = playback.timeline.state;
  const layout = layoutFor(viewer, window);
  const { listWidth, logHeight, field, scale } = layout;
  const warning = cutOff ? `cut off in step ${playback.lastStep}  ` : '';
  const { name, report } = source;
  const origin = report ? counted(report.findings.length, 'finding') : `seed ${header.seed}`;
  const title = ['Robot War', name, warning + origin] as const;
  return (
    <Frame title={title} hints={watchHints(viewer, scale)} notice={notice} width={width}>
      {listWidth === 0 && end ? (
        <RobotList viewer={viewer} width={width} height={field.height} />
      ) : (
        <Box>
          <FieldPanel viewer={viewer} {...layout} />
          {listWidth > 0 && <RobotList viewer={viewer} width={listWidth} height={field.height} />}
        </Box>
      )}
      <EventLog viewer={viewer} width={width} height={logHeight} />
      <Lines lines={[progressLine(playback, width)]} width={width} />
    </Frame>
  );
}

export const watchScreen = (viewer: Viewer): Screen => ({
  draw: (window) => drawBattle(viewer, window),
  press: (key, window) => pressWatchKey(key, viewer, layoutFor(viewer, window).scale),
  close: () => viewer.close(),
});
