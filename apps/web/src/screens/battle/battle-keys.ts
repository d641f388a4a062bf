import type { PanZoom } from '../../field/pan-zoom.ts';
import type { Shortcut } from '../../platform/shortcuts.ts';
import { workspace } from '../../workspace/workspace.svelte.ts';
import { player } from './player.svelte.ts';

const PAN_PIXELS = 80;

/** The terminal's keys, and a few for what only the page has. */
export function battleKeys(adjustView: (change: (view: PanZoom) => void) => void): Shortcut[] {
  const go = (move: Parameters<typeof player.go>[0]) => () => player.go(move);
  const pan = (dx: number, dy: number) => () =>
    adjustView((view) => view.pan(dx * PAN_PIXELS, dy * PAN_PIXELS));
  const select = (by: 1 | -1) => () =>
    (player.focus = player.focus.selectNext(by, [...(player.scene?.robots.keys() ?? [])]));
  return [
    { keys: { ' ': () => player.toggle() }, does: 'Play or pause' },
    {
      keys: { '-': () => player.changeSpeed(-1), '+': () => player.changeSpeed(1) },
      does: 'Slower, faster',
    },
    { keys: { '=': () => player.changeSpeed(1) } },
    {
      keys: { ArrowLeft: go('previousStep'), ArrowRight: go('nextStep') },
      does: 'A step back, on',
    },
    { keys: { ',': go('previousTurn'), '.': go('nextTurn') }, does: 'A turn back, on' },
    { keys: { p: go('previousKill'), n: go('nextKill') }, does: 'Previous, next kill' },
    {
      keys: { Home: () => player.seekStep(0), End: () => player.seekStep(Infinity) },
      does: 'The start, the end',
    },
    {
      keys: { '[': select(-1), ']': select(1) },
      does: 'Select a robot',
    },
    {
      keys: { Escape: () => (player.focus = player.focus.select(undefined)) },
      does: 'Select none',
    },
    {
      keys: { e: () => (player.focus = player.focus.toggle('isThroughEyes')) },
      does: 'Look through its eyes',
    },
    {
      keys: { f: () => (player.focus = player.focus.toggle('isLogFiltered')) },
      does: 'Filter the log to it',
    },
    {
      keys: { a: () => (player.focus = player.focus.toggleLogsEverything()) },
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
    { keys: { s: () => player.saveReplay() }, does: 'Save the replay' },
  ];
}
