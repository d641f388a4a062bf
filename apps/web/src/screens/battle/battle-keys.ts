import type { PanZoom } from '../../field/pan-zoom.ts';
import type { Shortcut } from '../../platform/shortcuts.ts';
import { playbackKeys } from '../../views/battle/playback-keys.ts';
import { workspace } from '../../workspace/workspace.svelte.ts';
import { playback } from './live-playback.svelte.ts';

const PAN_PIXELS = 80;

/** The keys of any playback, and those for what only the screen has. */
export function battleKeys(adjustView: (change: (view: PanZoom) => void) => void): Shortcut[] {
  const pan = (dx: number, dy: number) => () =>
    adjustView((view) => view.pan(dx * PAN_PIXELS, dy * PAN_PIXELS));
  return [
    ...playbackKeys(playback),
    {
      keys: { f: () => (playback.focus = playback.focus.toggle('isLogFiltered')) },
      does: 'Filter the log to it',
    },
    {
      keys: { a: () => (playback.focus = playback.focus.toggleLogsEverything()) },
      does: 'Log every action',
    },
    {
      keys: { z: () => adjustView((view) => view.cycleZoom()) },
      does: 'Zoom, following the selected robot',
    },
    {
      keys: {
        'Shift+ArrowLeft': pan(1, 0),
        'Shift+ArrowUp': pan(0, 1),
        'Shift+ArrowDown': pan(0, -1),
        'Shift+ArrowRight': pan(-1, 0),
      },
      does: 'Pan, with no robot selected',
    },
    { keys: { r: () => workspace.playSeed() }, does: 'A new seed' },
    { keys: { s: () => playback.saveReplay() }, does: 'Save the replay' },
  ];
}
