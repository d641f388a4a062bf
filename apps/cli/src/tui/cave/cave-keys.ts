import { actionForKey } from '@robotwar/wumpus/internal/game';
import { listMove, SHIFT_ARROWS, type Hint } from '../ui/keys.ts';
import type { Expedition } from './expedition.ts';

const SCROLL_CELLS = 5;

export const CAVE_HELP: readonly (string | Hint)[] = [
  ['↑ 1', 'move forward'],
  ['← 2  → 3', 'turn left, turn right'],
  ['s 4', 'shoot an arrow straight ahead'],
  ['g c', 'grab the gold, climb out (the course game needs neither)'],
  ['h', "the coach: each cell's risk, the best move and why"],
  ['n a', 'a new random cave, the same cave again'],
  ['shift+arrows', 'scroll a large cave'],
  ['q', 'leave'],
  '',
  'After the game, or while an agent plays:',
  ['← → home end', 'go through the moves'],
  ['space + -', 'play or pause, faster, slower'],
  ['m', 'the next move that cost something'],
  '',
  '▲ ► ▼ ◄ the player   ░ fog   ╌ ╎ the cave may go on',
  's a stench: the Wumpus is next door   b a breeze: a pit is next door',
  'W the Wumpus   w the dead Wumpus   P a pit   G the gold',
  '20% the risk of dying there   » where the coach is heading',
];

export function caveHints({ isOver, run, ticker, review }: Expedition): Hint[] {
  const common: Hint[] = [
    ['h', 'coach'],
    ['n', 'new cave'],
    ['a', 'again'],
  ];
  if (!isOver && !run) return [['↑', 'forward'], ['←→', 'turn'], ['s', 'shoot'], ...common];
  const play: Hint = ['space', ticker.isRunning ? 'pause' : 'play'];
  if (!isOver) return [play, ['←→', 'step'], ['+-', `speed ${ticker.speed}/s`], ...common];
  const mistakes: Hint[] = review?.kind === 'done' ? [['m', 'mistake']] : [];
  return [['←→', 'moves'], ...mistakes, ...common, play];
}

function pressPlaybackKey(key: string, expedition: Expedition): void {
  const { ticker } = expedition;
  const move = { left: -1, right: 1 }[key] ?? listMove(key, 10);
  if (move !== undefined) ticker.stop();
  if (move === 1) expedition.stepForward();
  else if (move !== undefined) expedition.goTo(expedition.cursor + move);
  else if (key === 'space') expedition.togglePlay();
  else if (key === '+' || key === '=') ticker.changeSpeed(1);
  else if (key === '-') ticker.changeSpeed(-1);
  else if (key === 'm') expedition.nextMistake();
}

function pressActionKey(key: string, expedition: Expedition): void {
  // The names of the left and right arrows are those of the actions.
  const action = key === 'up' ? 'forward' : actionForKey(key);
  if (action === undefined) {
    if (key === 'down') expedition.notice = 'There is no step back: turn twice, then go forward.';
  } else if (expedition.game.rules.actions.includes(action)) expedition.act(action);
  else expedition.notice = `There is no need to ${action} here: reaching the gold wins.`;
}

export function pressCaveKey(key: string, expedition: Expedition): void {
  const by = SHIFT_ARROWS[key];
  expedition.notice = '';
  if (key === 'h') expedition.isCoached = !expedition.isCoached;
  else if (key === 'n') expedition.enterNewCave();
  else if (key === 'a') expedition.enter(expedition.cave);
  else if (by) expedition.scrollBy({ x: SCROLL_CELLS * by.x, y: -SCROLL_CELLS * by.y });
  else if (expedition.isOver || expedition.run) pressPlaybackKey(key, expedition);
  else pressActionKey(key, expedition);
  expedition.changed();
}
