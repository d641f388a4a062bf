<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { withCommas } from '@robotwar/core/internal/support';
  import type { Timeline } from '@robotwar/core/internal/viewing';
  import IconButton from '../../ui/IconButton.svelte';
  import Scrubber from '../../ui/Scrubber.svelte';
  import { player, SPEEDS } from './player.svelte.ts';
  import type { Scene } from './scene.ts';

  const MOVES = [
    { move: 'previousKill', icon: SkipBack, label: 'Previous kill', shortcut: 'p' },
    { move: 'previousStep', icon: ChevronLeft, label: 'Previous step', shortcut: '←' },
    { move: 'nextStep', icon: ChevronRight, label: 'Next step', shortcut: '→' },
    { move: 'nextKill', icon: SkipForward, label: 'Next kill', shortcut: 'n' },
  ] as const;

  const { timeline, scene }: { timeline: Timeline; scene: Scene } = $props();
  const { steps, kills, isWhole } = $derived(player.recorded);
  const marks = $derived(timeline.recording.kills.slice(0, kills).map(({ step }) => step));
</script>

<footer>
  <Scrubber
    label="Timeline, with kills marked"
    value={scene.step}
    max={steps}
    {marks}
    onseek={(step) => player.seekStep(step)}
  />
  <div class="row">
    <button class="primary" onclick={() => player.toggle()}>
      {#if player.isPlaying}<Pause />Pause{:else}<Play />Play{/if}
    </button>
    {#each MOVES as { move, ...button } (move)}
      <IconButton {...button} onclick={() => player.go(move)} />
    {/each}
  </div>
  <p data-testid="step">
    Step <strong>{withCommas(scene.step)}</strong>
    <span class="muted">of {withCommas(steps)}{isWhole ? '' : '…'}</span>
  </p>
  <label>
    Speed
    <select bind:value={player.speed}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed} steps/s</option>{/each}
    </select>
  </label>
</footer>

<style>
  footer {
    padding-bottom: 0.75rem;
  }

  .primary {
    width: 6.5rem;
  }
</style>
