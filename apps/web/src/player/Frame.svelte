<!-- What both players do alike: the theme, keys while they have the focus, and telling of the end. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { runShortcut, type Shortcut } from '../platform/shortcuts.ts';
  import { theme } from '../platform/theme.svelte.ts';

  interface Props {
    shortcuts: readonly Shortcut[];
    isAtEnd: boolean;
    onEnd?: () => void;
    children: Snippet;
  }

  const { shortcuts, isAtEnd, onEnd, children }: Props = $props();
  let frame: HTMLElement;
  const hasEnded = $derived(isAtEnd);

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
  onkeydown={(event) => runShortcut(event, shortcuts)}
>
  {@render children()}
</div>

<style>
  div {
    outline: none;
    text-align: start;
    --room: var(--player-height, 100svh - 1rem);
  }
</style>
