import { actionForKey } from '@robotwar/wumpus/internal/game';
import { chooseCave } from '../../wumpus/cave.ts';
import type { Hint } from '../ui/boxes.tsx';
import { listMove, SHIFT_ARROWS } from '../ui/key-names.ts';
import { showHelp } from '../ui/page.tsx';
import { leaveScreen } from '../ui/screen.ts';
import type { CaveViewer } from './cave-viewer.ts';

const SCROLL_CELLS = 5;

const HELP: readonly (string | Hint)[] = [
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

export function caveHints({
  session: { isOver, canAct },
  ticker,
  review,
}: CaveViewer): (Hint | false)[] {
  const common: Hint[] = [
    ['h', 'coach'],
    ['n', 'new cave'],
    ['a', 'again'],
  ];
  if (canAct) return [['↑', 'forward'], ['←→', 'turn'], ['s', 'shoot'], ...common];
  const play: Hint = ['space', ticker.isRunning ? 'pause' : 'play'];
  if (!isOver) return [play, ['←→', 'step'], ['+-', `speed ${ticker.speed}/s`], ...common];
  return [['←→', 'moves'], review !== undefined && ['m', 'mistake'], ...common, play];
}

function pressPlaybackKey(key: string, viewer: CaveViewer): void {
  const { ticker, session } = viewer;
  const move = { left: -1, right: 1 }[key] ?? listMove(key, 10);
  if (move !== undefined) ticker.stop();
  if (move === 1) viewer.stepForward();
  else if (move !== undefined) viewer.show(session.goTo(session.cursor + move));
  else if (key === 'space') viewer.togglePlay();
  else if (key === 'm') viewer.nextMistake();
  else ticker.pressSpeedKey(key);
}

function pressActionKey(key: string, viewer: CaveViewer): void {
  const { session } = viewer;
  // The names of the left and right arrows are those of the actions.
  const action = key === 'up' ? 'forward' : actionForKey(key);
  if (action === undefined) {
    if (key === 'down') viewer.notice = 'There is no step back: turn twice, then go forward.';
  } else if (session.game.rules.actions.includes(action)) viewer.show(session.act(action));
  else viewer.notice = `There is no need to ${action} here: reaching the gold wins.`;
}

export function pressCaveKey(key: string, viewer: CaveViewer): void {
  const by = SHIFT_ARROWS[key];
  const { cave, options } = viewer;
  viewer.notice = '';
  if (key === 'q' || key === 'escape') leaveScreen();
  else if (key === '?') void showHelp('In the cave', HELP, viewer.ticker);
  else if (key === 'h') viewer.isCoached = !viewer.isCoached;
  else if (key === 'n')
    viewer.enter(chooseCave(undefined, { rules: cave.rules, size: options.size }));
  else if (key === 'a') viewer.enter(viewer.cave);
  else if (by) viewer.scrollBy({ x: SCROLL_CELLS * by.x, y: -SCROLL_CELLS * by.y });
  else if (viewer.session.canAct) pressActionKey(key, viewer);
  else pressPlaybackKey(key, viewer);
}
