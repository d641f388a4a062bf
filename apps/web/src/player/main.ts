// The script that plays games in static pages. See "The player" in docs/formats.md.
import { mount, unmount } from 'svelte';
import { messageOf } from '../platform/notices.svelte.ts';
import '../ui/styles/theme.css';
import '../ui/styles/controls.css';
import '../ui/styles/layout.css';
import BattlePlayer from './BattlePlayer.svelte';
import CavePlayer from './CavePlayer.svelte';
import { battleOf, caveOf, type PlayerOptions } from './games.ts';

/** The build puts the text of all the styles here. */
declare const PLAYER_STYLES: string;

const styles = new CSSStyleSheet();
styles.replaceSync(PLAYER_STYLES);
const players = new WeakMap<Element, object>();

/** A shadow root keeps the page's styles and the player's apart. */
function emptiedRoot(element: Element, data: Element): ShadowRoot {
  const earlier = players.get(element);
  if (earlier) void unmount(earlier);
  element.replaceChildren(data);
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [styles];
  return root;
}

function start(element: HTMLElement, options: PlayerOptions): object {
  const script = element.querySelector('script[type="application/json"]');
  if (script === null) throw new Error('its data is missing');
  const data = JSON.parse(script.textContent);
  // Each game is read before its element is emptied, so that the fallback stays if that fails.
  if (element.dataset.player === 'battle') {
    const props = { ...options, ...battleOf(data) };
    return mount(BattlePlayer, { target: emptiedRoot(element, script), props });
  }
  const props = { ...options, start: caveOf(data) };
  return mount(CavePlayer, { target: emptiedRoot(element, script), props });
}

/** Plays the game that an element holds. An element that has a player gets a fresh one. */
function mountPlayer(element: HTMLElement, options: PlayerOptions = {}): void {
  try {
    players.set(element, start(element, options));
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
