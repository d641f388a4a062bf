import type { Scenario } from '@robotwar/core';
import { clamp, type Size } from '../ui/text.ts';
import type { Viewer } from './viewer.ts';

/** How the field is drawn: `columns` x `rows` tiles, each for `across` x `down` of its cells. */
export interface Scale {
  readonly columns: number;
  readonly rows: number;
  readonly across: number;
  readonly down: number;
  /** In characters. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** A blank column at the right, which balances the one that starts each spaced tile. */
  readonly margin: 0 | 1;
  readonly kind: 'whole' | 'reduced' | 'scrolling';
}

export interface Layout {
  readonly scale: Scale;
  readonly field: Size;
  /** As tall as the field. A narrow window has no room for it, and its width is 0. */
  readonly listWidth: number;
  readonly logHeight: number;
}

const FRAME = 2;
/** The title, the progress bar and the key hints. */
const OTHER_ROWS = 3;
const NARROWEST_LIST = 37;
/** The 2025 edition has longer types, and supplies to show. */
const NARROWEST_2025_LIST = 44;
const WIDEST_LIST = 64;
const NARROWEST_FIELD = 28;
const MOST_MAGNIFIED = 3;

function scaleFor(field: Scenario, room: Size, labelWidth: number, isZoomed: boolean): Scale {
  // A character is about twice as tall as it is wide, so spacing the labels makes cells square.
  const spaced = labelWidth + 1;
  const columns = Math.floor((room.width - 1) / spaced);
  const times = Math.floor(
    Math.min(columns / field.width, room.height / field.height, MOST_MAGNIFIED),
  );
  const kind = times >= 1 ? 'whole' : isZoomed ? 'scrolling' : 'reduced';
  const isReduced = kind === 'reduced';
  const margin = isReduced && columns < field.width ? 0 : 1;
  const tileHeight = Math.max(1, times);
  const tileWidth = (labelWidth + margin) * tileHeight;
  const across = isReduced ? Math.ceil(field.width / Math.floor(room.width / tileWidth)) : 1;
  const down = isReduced ? Math.ceil(field.height / room.height) : 1;
  const shown = isReduced ? Math.ceil(field.width / across) : Math.min(columns, field.width);
  const rows = Math.min(room.height, Math.ceil(field.height / down));
  return { columns: shown, rows, across, down, tileWidth, tileHeight, margin, kind };
}

/** Shares the window out: the field takes what it can use, the list and the log take the rest. */
export function layoutFor({ playback, labels, isZoomed }: Viewer, window: Size): Layout {
  const { scenario, rules } = playback.recording.header;
  const hasList = window.width >= NARROWEST_FIELD + NARROWEST_LIST;
  const wanted = rules.edition ? NARROWEST_2025_LIST : NARROWEST_LIST;
  const widest = hasList ? Math.max(NARROWEST_FIELD, window.width - wanted) : window.width;
  const tallest = window.height - OTHER_ROWS - (window.height < 20 ? 3 : 5);
  const room = { width: widest - FRAME, height: tallest - FRAME };
  const scale = scaleFor(scenario, room, labels[0]!.length, isZoomed);
  const drawnWidth = scale.columns * scale.tileWidth + scale.margin;
  const width = hasList
    ? Math.max(NARROWEST_FIELD, drawnWidth + FRAME, window.width - WIDEST_LIST)
    : widest;
  const listRows = hasList ? scenario.robots.length + 2 : 0;
  const height = clamp(listRows + FRAME, scale.rows * scale.tileHeight + FRAME, tallest);
  return {
    scale,
    field: { width, height },
    listWidth: window.width - width,
    logHeight: window.height - OTHER_ROWS - height,
  };
}
