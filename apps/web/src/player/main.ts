// The script that plays games in static pages. See "The player" in docs/formats.md.
import { readReplay } from '@robotwar/core';
import { Recording } from '@robotwar/core/internal/viewing';
import type { Cave, Progress } from '@robotwar/wumpus/internal/viewing';
import { mount, unmount } from 'svelte';
import { messageOf } from '../platform/notices.svelte.ts';
import { Playback } from '../views/battle/playback.svelte.ts';
import { CavePlayback } from '../views/cave/cave-playback.svelte.ts';
import Player from './Player.svelte';
import '../ui/styles/theme.css';
import '../ui/styles/controls.css';
import '../ui/styles/layout.css';

/** The build puts the text of all the styles here. */
declare const PLAYER_STYLES: string;

/** `onEnd` is called whenever the game's end is shown. */
type Options = { autoplay?: boolean; onEnd?: () => void };

const styles = new CSSStyleSheet();
styles.replaceSync(PLAYER_STYLES);
const players = new WeakMap<Element, object>();

/** Reads the replay to its end, so that a damaged one throws here. `follow` is the robot to select. */
function battleOf({ replay, follow = -1 }: { replay: string; follow?: number }): Playback {
  const read = readReplay(replay);
  const recording = new Recording(read.header, read.events());
  recording.record(Infinity);
  const playback = new Playback();
  playback.open(recording, 0, read.header.scenario.robots[follow] && follow);
  return playback;
}

function caveOf({ world, rules, actions, fault }: Cave & Progress): CavePlayback {
  const cave = { world, rules, seed: 0 };
  return new CavePlayback({ cave, player: 'agent', actions, fault: fault ?? undefined });
}

/** Plays the game that an element holds. An element that has a player gets a fresh one. */
function mountPlayer(element: HTMLElement, { autoplay = false, onEnd }: Options = {}): void {
  try {
    const script = element.querySelector('script[type="application/json"]');
    if (script === null) throw new Error('its data is missing');
    // The game is read before its element is emptied, so that the fallback stays if that fails.
    const read = element.dataset.player === 'battle' ? battleOf : caveOf;
    const playback = read(JSON.parse(script.textContent));
    playback.isPlaying = autoplay;
    if (players.has(element)) void unmount(players.get(element)!);
    element.replaceChildren(script);
    // A shadow root keeps the page's styles and the player's apart.
    const target = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    target.adoptedStyleSheets = [styles];
    players.set(element, mount(Player, { target, props: { playback, onEnd } }));
  } catch (problem) {
    const textContent = `This game cannot be played: ${messageOf(problem)}`;
    element.append(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
  }
}

function mountAll(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-player]')) {
    if (!players.has(element)) mountPlayer(element);
  }
}

Object.assign(window, { robotwarPlayer: { mount: mountPlayer } });
if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', mountAll);
else mountAll();
