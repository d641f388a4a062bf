import type { Shortcut } from '../../platform/shortcuts.ts';
import type { Playback, PlayheadMove } from './playback.svelte.ts';

/** The terminal's keys for moving through a battle and for looking at it. */
export function playbackKeys(playback: Playback): Shortcut[] {
  const go = (move: PlayheadMove) => () => playback.go(move);
  const select = (by: 1 | -1) => () =>
    (playback.focus = playback.focus.selectNext(by, [...(playback.scene?.robots.keys() ?? [])]));
  return [
    { keys: { ' ': () => playback.toggle() }, does: 'Play or pause' },
    {
      keys: { '-': () => playback.changeSpeed(-1), '+': () => playback.changeSpeed(1) },
      does: 'Slower, faster',
    },
    { keys: { '=': () => playback.changeSpeed(1) } },
    {
      keys: { ArrowLeft: go('previousStep'), ArrowRight: go('nextStep') },
      does: 'A step back, on',
    },
    { keys: { ',': go('previousTurn'), '.': go('nextTurn') }, does: 'A turn back, on' },
    { keys: { p: go('previousKill'), n: go('nextKill') }, does: 'Previous, next kill' },
    {
      keys: { Home: () => playback.seekStep(0), End: () => playback.seekStep(Infinity) },
      does: 'The start, the end',
    },
    { keys: { '[': select(-1), ']': select(1) }, does: 'Select a robot' },
    {
      keys: { Escape: () => (playback.focus = playback.focus.select(undefined)) },
      does: 'Select none',
    },
    {
      keys: { e: () => (playback.focus = playback.focus.toggle('isThroughEyes')) },
      does: 'Look through its eyes',
    },
  ];
}
