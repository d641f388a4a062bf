import { viewOf, type GameView } from '@robotwar/wumpus/internal/analysis';
import { describeMoment, describeResult } from '@robotwar/wumpus/internal/game';
import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
import { Box } from 'ink';
import type { ReactNode } from 'react';
import { styled } from '../../io/stdout.ts';
import { useModel } from '../model.ts';
import { useScreenKeys, type Exit } from '../ui/keys.ts';
import { Lines } from '../ui/lines.tsx';
import { Panel } from '../ui/panel.tsx';
import { bold, clamp, columnsOf, dim, plain, wrap } from '../ui/text.ts';
import { footerLine, titleLine } from '../ui/bars.ts';
import { useWindowSize, type WindowSize } from '../ui/window.tsx';
import { WithHelp } from '../ui/with-help.tsx';
import { CAVE_HELP, caveHints, pressCaveKey } from './cave-keys.ts';
import { caveMap } from './cave-map.ts';
import type { CaveViewer } from './cave-viewer.ts';
import { reviewLines } from './review-lines.ts';
import { coachNotes, goalNotes, remarkNotes, statusNotes } from './side-notes.ts';

const NARROWEST_SIDE = 33;
const WIDEST_SIDE = 64;
/** Four rows of cells, their walls and the column numbers. */
const SHORTEST_MAP = 7;
const MESSAGE_ROWS = 3;

interface Props {
  readonly viewer: CaveViewer;
  readonly exit: Exit;
}

function sideLines(viewer: CaveViewer, view: GameView, room: WindowSize): string[] {
  const { session, advice } = viewer;
  const { shown, record, isOver } = session;
  const lines = [...statusNotes(shown), ''];
  if (isOver && !advice) {
    return [...lines, ...reviewLines(viewer, { ...room, height: room.height - lines.length })];
  }
  const usual = record.player === 'agent' ? remarkNotes(session) : goalNotes(shown);
  const notes = advice ? coachNotes(advice, view, shown) : usual;
  for (const [place, note] of notes.entries()) {
    const wrapped = wrap(note, room.width);
    // Half a note is worse than none, except for the first two, which matter most.
    if (place >= 2 && lines.length + wrapped.length > room.height) break;
    lines.push(...wrapped);
  }
  return lines;
}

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

function Cave({ viewer, exit }: Props): ReactNode {
  useModel(viewer);
  useScreenKeys(exit, (key) => pressCaveKey(key, viewer));
  const { width, height } = useWindowSize();
  const { cave, session, advice, options, scroll, notice } = viewer;
  const { shown, isOver, cursor } = session;
  // The coach speaks of what the player knew, so with it the fog comes back.
  const view = viewOf(shown, isOver && !advice);

  const bodyHeight = height - MESSAGE_ROWS - 2;
  const isWide = width >= 2 * NARROWEST_SIDE;
  const room = isWide
    ? { width: width - NARROWEST_SIDE - 1, height: bodyHeight }
    : { width, height: Math.max(SHORTEST_MAP, bodyHeight >> 1) };
  const map = caveMap(
    view,
    advice,
    room,
    { x: view.cell.x + scroll.x, y: view.cell.y + scroll.y },
    session.marks,
  );
  const mapWidth = columnsOf(map[0]!) + 1;
  const side = isWide
    ? { width: clamp(width - mapWidth, NARROWEST_SIDE, WIDEST_SIDE), height: bodyHeight }
    : { width, height: bodyHeight - map.length };
  const notes = sideLines(viewer, view, { width: side.width - 4, height: side.height - 2 });

  const isSeeded = cave.file === undefined || options.agent !== undefined;
  const facts = `${cave.rules} rules${isSeeded ? `  seed ${cave.seed}` : ''}`;
  const title = titleLine('Wumpus World', cave.file ?? 'a random cave', facts, width);
  return (
    <>
      <Lines lines={[title]} width={width} />
      <Box flexDirection={isWide ? 'row' : 'column'} height={bodyHeight}>
        <Lines lines={map} width={mapWidth} />
        {side.height > 2 && (
          <Panel
            title={isOver ? 'Review' : options.agent ? `Agent ${plain(options.agent)}` : 'You'}
            note={`move ${cursor}`}
            lines={notes.map((line) => ` ${line}`)}
            {...side}
          />
        )}
      </Box>
      <Lines lines={messageLines(session, width)} width={width} height={MESSAGE_ROWS} />
      <Lines lines={[footerLine(notice, caveHints(viewer), exit, width)]} width={width} />
    </>
  );
}

export function CaveScreen(props: Props): ReactNode {
  return (
    <WithHelp title="In the cave" entries={CAVE_HELP} ticker={() => props.viewer.ticker}>
      <Cave {...props} />
    </WithHelp>
  );
}
