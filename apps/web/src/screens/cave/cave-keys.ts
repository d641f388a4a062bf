import type { Action } from '@robotwar/wumpus';
import type { Shortcut } from '../../platform/shortcuts.ts';
import { viewer } from './cave-viewer.svelte.ts';

const act = (action: Action) => (): void => viewer.act(action);
const step = (by: number) => (): void => viewer.show(viewer.session.cursor + by);
/** With no move to make, the arrows go through the game. */
const turnOrStep = (side: Action, by: number) => (): void =>
  viewer.session.canAct && viewer.session.isAtEnd ? viewer.act(side) : step(by)();

export const CAVE_KEYS: readonly Shortcut[] = [
  { keys: { ArrowUp: act('forward'), 1: act('forward') }, does: 'Move forward' },
  { keys: { ArrowLeft: turnOrStep('left', -1), 2: act('left') }, does: 'Turn left' },
  { keys: { ArrowRight: turnOrStep('right', 1), 3: act('right') }, does: 'Turn right' },
  { keys: { s: act('shoot'), 4: act('shoot') }, does: 'Shoot' },
  { keys: { g: act('grab') }, does: 'Grab (textbook and uci)' },
  { keys: { c: act('climb') }, does: 'Climb out (textbook and uci)' },
  { keys: { h: () => (viewer.isCoached = !viewer.isCoached) }, does: 'The coach' },
  { keys: { n: () => viewer.newCave() }, does: 'A new cave' },
  { keys: { ',': step(-1), '.': step(1) }, does: 'A move back, on; so do ← → after a game' },
  { keys: { ' ': () => viewer.toggleWatching() }, does: 'Play or pause a recorded game' },
];
