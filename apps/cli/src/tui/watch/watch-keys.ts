import type { Hint } from '../ui/boxes.tsx';
import { SHIFT_ARROWS } from '../ui/key-names.ts';
import { showHelp } from '../ui/page.tsx';
import { leaveScreen } from '../ui/screen.ts';
import type { Scale } from './layout.ts';
import { listOrder } from './robot-list.tsx';
import type { Viewer } from './viewer.ts';

const HELP: readonly (string | Hint)[] = [
  ['space', 'play or pause'],
  ['+ -', 'faster, slower'],
  ['→ ←', 'a step forward, back'],
  ['. ,', 'a turn forward, back'],
  ['n p', 'the next, the previous kill or self-destruction'],
  ['m', "the next mistake in a simulator's trace"],
  ['home end 0-9', 'the start, the end, that many tenths of the way'],
  ['tab ] [', 'select the next, the previous robot; esc selects none'],
  ['e', "through the robot's eyes"],
  ['f', 'filter the log to the robot'],
  ['a', 'all events in the log'],
  ['z', 'a large field at full scale; h j k l or shift+arrows scroll'],
  ['r', 'a new seed'],
  ['s', 'save the replay, to a new file in this folder'],
  ['q', 'leave'],
  '',
  'A   a robot     [A] selected    (A) re-enters   ^A^ upgrades    & several',
  '×   a shot      *** a kill      ♥   a life      ●○○ kills to an upgrade',
  '~A~ missed      {A} hidden      »A« jumped      <A> scouts      A° tracked',
  '### destroys itself             +   it fired from here, and moved on',
  '█   a wall      R2  robot 2 of team R           "A" sends a message',
  '7• h2 j2 s2 t2   shells, and hides, jumps, scouts and trackers left',
  'Through its eyes:  ▓ ▒ ░ · looked at, from just now to long ago',
  '                   ! an enemy just seen   ? an enemy seen earlier   A° tracked',
];

export function watchHints({ playback, focus }: Viewer, scale: Scale): (Hint | false)[] {
  const { timeline, ticker } = playback;
  return [
    ['space', ticker.isRunning ? 'pause' : timeline.isAtEnd ? 'again' : 'play'],
    playback.recording.findings.length > 0 && ['m', 'mistake'],
    timeline.isAtEnd && ['r', 'new seed'],
    timeline.isAtEnd && ['s', 'save'],
    scale.kind === 'scrolling' && ['hjkl', 'scroll'],
    focus.robot !== undefined && ['e', 'eyes'],
    focus.robot !== undefined && ['f', 'filter'],
    ['←→', 'step'],
    ['tab', 'robot'],
    ['+-', 'speed'],
    ['n p', 'kill'],
    scale.kind !== 'whole' && ['z', 'zoom'],
    [', .', 'turn'],
    !timeline.isAtEnd && ['r', 'new seed'],
    !timeline.isAtEnd && ['s', 'save'],
  ];
}

/** For terminals that keep shift with an arrow to themselves. */
const SCROLL_ALIASES: Readonly<Record<string, string>> = {
  h: 'shift+left',
  j: 'shift+down',
  k: 'shift+up',
  l: 'shift+right',
  up: 'shift+up',
  down: 'shift+down',
};

export function pressWatchKey(key: string, viewer: Viewer, scale: Scale): void {
  const { playback, focus } = viewer;
  const { state } = playback.timeline;
  const tell = (notice: string): void => void (viewer.notice = notice);
  const select = (by: 1 | -1) => (): void => {
    viewer.focus = focus.selectNext(by, [...listOrder(state), undefined]);
    viewer.scrolledTo = undefined;
  };
  const toggle = (option: 'isThroughEyes' | 'isLogFiltered') => (): void => {
    viewer.focus = focus.toggle(option, listOrder(state)[0]);
    if (focus.robot === undefined) viewer.scrolledTo = undefined;
  };
  const actions: Record<string, () => void> = {
    space: () => playback.togglePlay(),
    right: () => playback.move('nextStep'),
    left: () => playback.move('previousStep'),
    '.': () => playback.move('nextTurn'),
    ',': () => playback.move('previousTurn'),
    n: () => playback.move('nextKill', () => tell('There is no later kill.')),
    p: () => playback.move('previousKill', () => tell('There is no earlier kill.')),
    m: () =>
      playback.recording.findings.length > 0
        ? playback.move('nextFinding')
        : tell('The referee has found no mistake here.'),
    home: () => playback.goToStep(0),
    end: () => playback.goToStep(Infinity),
    tab: select(1),
    ']': select(1),
    'shift+tab': select(-1),
    '[': select(-1),
    escape: () =>
      focus.robot === undefined ? leaveScreen() : (viewer.focus = focus.select(undefined)),
    e: toggle('isThroughEyes'),
    f: toggle('isLogFiltered'),
    a: () => (viewer.focus = focus.toggleLogsEverything()),
    z: () => {
      if (scale.kind === 'whole') tell('The whole field is already at full scale.');
      else viewer.isZoomed = !viewer.isZoomed;
    },
    r: () => viewer.newSeed(),
    s: () => viewer.save(),
    '?': () => showHelp('Watching a battle', HELP, playback.ticker),
    q: leaveScreen,
  };
  tell('');
  playback.ticker.pressSpeedKey(key);
  const scroll = SHIFT_ARROWS[SCROLL_ALIASES[key] ?? key];
  if (/^\d$/.test(key)) playback.goToStep(Math.round((playback.lastStep * Number(key)) / 10));
  else if (scroll && scale.kind === 'scrolling') viewer.scroll(scroll, scale);
  else actions[key]?.();
}
