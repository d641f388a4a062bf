<!-- What both players do alike: the theme, keys while they have the focus, and telling of the end. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { runShortcut } from '../platform/input.ts';
  import { theme } from '../platform/theme.svelte.ts';
  import type { Playback } from '../views/battle/playback.svelte.ts';
  import type { CavePlayback } from '../views/cave/cave-playback.svelte.ts';
  import BattlePlayer from './BattlePlayer.svelte';
  import CavePlayer from './CavePlayer.svelte';

  const { playback, onEnd }: { playback: Playback | CavePlayback; onEnd?: () => void } = $props();
  let frame: HTMLElement;
  const hasEnded = $derived('session' in playback ? playback.session.isAtEnd : !!playback.result);

  $effect(() => {
    if (hasEnded && frame.isConnected) untrack(() => onEnd?.());
  });
</script>

<div
  bind:this={frame}
  class="themed"
  data-theme={theme.name}
  role="presentation"
  tabindex="-1"
  onkeydown={(event) => runShortcut(event, playback.keys)}
>
  {#if 'session' in playback}<CavePlayer {playback} />{:else}<BattlePlayer {playback} />{/if}
</div>

<style>
  div {
    outline: none;
    text-align: start;
    --room: var(--player-height, 100svh - 1rem);
  }
</style>
