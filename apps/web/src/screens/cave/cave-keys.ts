import type { Action } from '@robotwar/wumpus';
import type { Shortcut } from '../../platform/shortcuts.ts';
import { expedition } from './expedition.svelte.ts';

const act = (action: Action) => (): void => expedition.act(action);
const step = (by: number) => (): void => expedition.show(expedition.shown + by);
/** With no move to make, the arrows go through the game. */
const turnOrStep = (side: Action, by: number) => (): void =>
  expedition.canAct ? expedition.act(side) : step(by)();

export const CAVE_KEYS: readonly Shortcut[] = [
  { keys: { ArrowUp: act('forward'), 1: act('forward') }, does: 'Move forward' },
  { keys: { ArrowLeft: turnOrStep('left', -1), 2: act('left') }, does: 'Turn left' },
  { keys: { ArrowRight: turnOrStep('right', 1), 3: act('right') }, does: 'Turn right' },
  { keys: { s: act('shoot'), 4: act('shoot') }, does: 'Shoot' },
  { keys: { g: act('grab') }, does: 'Grab (textbook and uci)' },
  { keys: { c: act('climb') }, does: 'Climb out (textbook and uci)' },
  { keys: { h: () => (expedition.isCoached = !expedition.isCoached) }, does: 'The coach' },
  { keys: { n: () => expedition.newCave() }, does: 'A new cave' },
  { keys: { ',': step(-1), '.': step(1) }, does: 'A move back, on; so do ← → after a game' },
  { keys: { ' ': () => expedition.toggleWatching() }, does: 'Play or pause a recorded game' },
];
