import { advise, viewOf } from '@robotwar/wumpus/internal/analysis';
import { describeMoment, describeResult } from '@robotwar/wumpus/internal/game';
import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { styled, widthOf } from '../../io/text.ts';
import { Frame, Lines, Panel } from '../ui/boxes.tsx';
import type { Screen } from '../ui/screen.ts';
import { bold, clamp, dim, plain, wrap, type Size } from '../ui/text.ts';
import { caveHints, pressCaveKey } from './cave-keys.ts';
import { caveMap } from './cave-map.ts';
import type { CaveViewer } from './cave-viewer.ts';
import { sideLines } from './side-panel.ts';

const NARROWEST_SIDE = 33;
const WIDEST_SIDE = 64;
/** Four rows of cells, their walls and the column numbers. */
const SHORTEST_MAP = 7;
const MESSAGE_ROWS = 3;

/** What the game said last, and at its end how it went. */
function messageLines({ shown, record, isOver, isAtEnd }: CaveSession, width: number): string[] {
  const { start, moves, rules } = shown;
  const said = [start, ...moves].slice(-MESSAGE_ROWS).map((each) => describeMoment(each, rules));
  const messages = said.map((text, at) => (at === said.length - 1 ? bold(text) : dim(text)));
  if (isOver && isAtEnd) {
    const fault = record.fault === undefined ? '' : ` The agent faulted: ${plain(record.fault)}`;
    const colour = shown.outcome === 'won' ? 'green' : 'yellow';
    messages.push(styled(['bold', colour], describeResult(shown, rules) + fault));
  }
  const lines = messages.flatMap((message) => wrap(message, width - 2).slice(0, MESSAGE_ROWS));
  return lines.slice(-MESSAGE_ROWS).map((line) => ` ${line}`);
}

function drawCave(viewer: CaveViewer, { width, height }: Size): ReactNode {
  const { cave, session, options, centre, notice } = viewer;
  const { shown, isOver, cursor } = session;
  const advice = viewer.isCoached ? advise(shown) : undefined;
  // The coach speaks of what the player knew, so with it the fog comes back.
  const view = viewOf(shown, isOver && !advice);
  const scene = { view, advice, marks: session.marks };
  const bodyHeight = height - MESSAGE_ROWS - 2;
  const isWide = width >= 2 * NARROWEST_SIDE;
  const room = isWide
    ? { width: width - NARROWEST_SIDE - 1, height: bodyHeight }
    : { width, height: Math.max(SHORTEST_MAP, bodyHeight >> 1) };
  const map = caveMap(scene, room, centre);
  const mapWidth = widthOf(map[0]!) + 1;
  const side = isWide
    ? { width: clamp(width - mapWidth, NARROWEST_SIDE, WIDEST_SIDE), height: bodyHeight }
    : { width, height: bodyHeight - map.length };
  const notes = sideLines(viewer, scene, { width: side.width - 4, height: side.height - 2 });

  const isSeeded = cave.file === undefined || options.agent !== undefined;
  const facts = `${cave.rules} rules${isSeeded ? `  seed ${cave.seed}` : ''}`;
  const title = ['Wumpus World', cave.file ?? 'a random cave', facts] as const;
  const player = options.agent ? `Agent ${plain(options.agent)}` : 'You';
  const panel = { title: isOver ? 'Review' : player, note: `move ${cursor}`, ...side };
  return (
    <Frame title={title} hints={caveHints(viewer)} notice={notice} width={width}>
      <Box flexDirection={isWide ? 'row' : 'column'} height={bodyHeight}>
        <Lines lines={map} width={mapWidth} />
        {side.height > 2 && <Panel lines={notes.map((line) => ` ${line}`)} {...panel} />}
      </Box>
      <Lines lines={messageLines(session, width)} width={width} height={MESSAGE_ROWS} />
    </Frame>
  );
}

export const caveScreen = (viewer: CaveViewer): Screen => ({
  draw: (window) => drawCave(viewer, window),
  press: (key) => pressCaveKey(key, viewer),
  close: () => viewer.close(),
});
