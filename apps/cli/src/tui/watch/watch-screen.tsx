import { marksOf } from '@robotwar/core/internal';
import { Box } from 'ink';
import { useMemo, useState, type ReactNode } from 'react';
import { useModel } from '../model.ts';
import { hintLine, isLeaveKey, useKeys, type Hint } from '../ui/keys.ts';
import { Lines } from '../ui/lines.tsx';
import { Reader } from '../ui/reader.tsx';
import { noticeLine, titleLine } from '../ui/title.ts';
import { useWindowSize } from '../ui/window.tsx';
import { EventLog } from './event-log.tsx';
import { FieldPanel } from './field-panel.tsx';
import { layoutFor, type Layout } from './layout.ts';
import { progressLine } from './progress-line.ts';
import { RobotList } from './robot-list.tsx';
import type { Viewer } from './viewer.ts';
import { pressWatchKey, WATCH_HELP, watchHints } from './watch-keys.ts';

interface Props {
  readonly viewer: Viewer;
  /** Where leaving leads: "quit" or "menu". */
  readonly exit: string;
  readonly onLeave: () => void;
}

function Battle({ viewer, exit, onLeave, onHelp }: Props & { onHelp: () => void }): ReactNode {
  useModel(viewer);
  const window = useWindowSize();
  const { width } = window;
  const { playback, focus, source, cutOff } = viewer;
  const { timeline } = playback;
  const { state } = timeline;
  const { scenario, seed } = state.header;
  const marks = useMemo(() => marksOf(scenario), [scenario]);
  const layoutNow = (): Layout => layoutFor(scenario, window, marks[0]!.length, focus.isZoomed);
  useKeys((key) => {
    if (key === '?') onHelp();
    else if (isLeaveKey(key) && (key === 'q' || focus.robot === undefined)) onLeave();
    else pressWatchKey(key, viewer, layoutNow().scale);
  });

  const layout = layoutNow();
  const list = { state, marks, selected: focus.robot, height: layout.field.height };
  const warning = cutOff ? `cut off in step ${playback.lastStep}  ` : '';
  const title = titleLine('Robot War', source.name, `${warning}seed ${seed}`, width);
  const hints: Hint[] = [...watchHints(viewer, layout.scale), ['?', 'help'], ['q', exit]];
  const footer = viewer.notice ? noticeLine(viewer.notice) : hintLine(hints, width);
  return (
    <>
      <Lines lines={[title]} width={width} />
      {layout.listWidth === 0 && state.end ? (
        <RobotList {...list} width={width} />
      ) : (
        <Box>
          <FieldPanel timeline={timeline} focus={focus} marks={marks} layout={layout} />
          {layout.listWidth > 0 && <RobotList {...list} width={layout.listWidth} />}
        </Box>
      )}
      <EventLog viewer={viewer} width={width} height={layout.logHeight} />
      <Lines lines={[progressLine(playback, width), footer]} width={width} />
    </>
  );
}

export function WatchScreen(props: Props): ReactNode {
  const [help, setHelp] = useState<{ wasPlaying: boolean }>();
  const { ticker } = props.viewer.playback;
  if (help === undefined) {
    const open = (): void => {
      const { ticker } = props.viewer.playback;
      setHelp({ wasPlaying: ticker.isRunning });
      ticker.stop();
    };
    return <Battle {...props} onHelp={open} />;
  }
  const close = (): void => {
    if (help.wasPlaying) ticker.start();
    setHelp(undefined);
  };
  return <Reader title="Watching a battle" entries={WATCH_HELP} onClose={close} />;
}
