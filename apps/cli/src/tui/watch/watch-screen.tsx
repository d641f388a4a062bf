import { counted } from '@robotwar/core/internal/support';
import { mapLabelsOf } from '@robotwar/core/internal/viewing';
import { Box } from 'ink';
import { useMemo, type ReactNode } from 'react';
import { useModel } from '../model.ts';
import type { Ticker } from '../ticker.ts';
import { footerLine, titleLine } from '../ui/bars.ts';
import { useScreenKeys, type Exit } from '../ui/keys.ts';
import { Lines } from '../ui/lines.tsx';
import { useWindowSize } from '../ui/window.tsx';
import { WithHelp } from '../ui/with-help.tsx';
import { EventLog } from './event-log.tsx';
import { FieldPanel } from './field-panel.tsx';
import { layoutFor, type Layout } from './layout.ts';
import { progressLine } from './progress-line.ts';
import { RobotList } from './robot-list.tsx';
import type { Viewer } from './viewer.ts';
import { pressWatchKey, WATCH_HELP, watchHints } from './watch-keys.ts';

interface Props {
  readonly viewer: Viewer;
  readonly exit: Exit;
}

function Battle({ viewer, exit }: Props): ReactNode {
  useModel(viewer);
  const window = useWindowSize();
  const { width } = window;
  const { playback, focus, viewport, source, cutOff } = viewer;
  const { state } = playback.timeline;
  const { scenario, seed } = state.header;
  const labels = useMemo(() => mapLabelsOf(scenario), [scenario]);
  const layoutNow = (): Layout =>
    layoutFor(state.header, window, labels[0]!.length, viewport.isZoomed);
  useScreenKeys(
    exit,
    (key) => pressWatchKey(key, viewer, layoutNow().scale),
    () => viewer.focus.robot !== undefined,
  );

  const layout = layoutNow();
  const { lineup } = playback.recording;
  const list = { state, labels, lineup, selected: focus.robot, height: layout.field.height };
  const warning = cutOff ? `cut off in step ${playback.lastStep}  ` : '';
  const report = source.kind === 'replay' ? source.report : undefined;
  const origin = report ? counted(report.findings.length, 'finding') : `seed ${seed}`;
  const title = titleLine('Robot War', source.name, warning + origin, width);
  const footer = footerLine(viewer.notice, watchHints(viewer, layout.scale), exit, width);
  return (
    <>
      <Lines lines={[title]} width={width} />
      {layout.listWidth === 0 && state.end ? (
        <RobotList {...list} width={width} />
      ) : (
        <Box>
          <FieldPanel viewer={viewer} labels={labels} layout={layout} />
          {layout.listWidth > 0 && <RobotList {...list} width={layout.listWidth} />}
        </Box>
      )}
      <EventLog viewer={viewer} width={width} height={layout.logHeight} />
      <Lines lines={[progressLine(playback, width), footer]} width={width} />
    </>
  );
}

export function WatchScreen(props: Props): ReactNode {
  const ticker = (): Ticker => props.viewer.playback.ticker;
  return (
    <WithHelp title="Watching a battle" entries={WATCH_HELP} ticker={ticker}>
      <Battle {...props} />
    </WithHelp>
  );
}
