<!-- The controls of a recorded game: a timeline, play and pause, and buttons that step through it. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { ComponentProps, Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import Scrubber from './Scrubber.svelte';

  interface Props {
    timeline: ComponentProps<typeof Scrubber>;
    isPlaying: boolean;
    ontoggle: () => void;
    buttons: ComponentProps<typeof IconButton>[];
    children: Snippet;
  }

  const { timeline, isPlaying, ontoggle, buttons, children }: Props = $props();
</script>

<footer>
  <Scrubber {...timeline} />
  <div class="row">
    <button class="primary" onclick={ontoggle}>
      {#if isPlaying}<Pause />Pause{:else}<Play />Play{/if}
    </button>
    {#each buttons as button (button.label)}<IconButton {...button} />{/each}
  </div>
  {@render children()}
</footer>

<style>
  footer {
    padding-bottom: 0.6rem;
  }

  .row {
    flex-wrap: nowrap;
    gap: 0.125rem;
  }

  .primary {
    width: 6rem;
  }
</style>
