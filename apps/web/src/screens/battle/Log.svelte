<script lang="ts">
  import Funnel from '@lucide/svelte/icons/funnel';
  import { describeEvent } from '@robotwar/core/internal/viewing';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Scene } from '../../views/battle/scene.ts';
  import { playback } from './live-playback.svelte.ts';

  const LINES = 40;
  const TONES: Record<string, string> = { say: 'info', send: 'info', fault: 'danger' };

  const { scene }: { scene: Scene } = $props();
  const { focus } = $derived(playback);
  const { robot } = $derived(focus.logFilter);
  // Earlier lines are added on request, until the playhead moves or the filter changes.
  let wanted = $derived(scene && focus && LINES);
  const lines = $derived(scene.timeline.latestEvents(wanted + 1, focus.logFilter).reverse());

  const toggleAll = () => (playback.focus = focus.toggleLogsEverything());
</script>

<section class="panel fills" aria-label="Log">
  <header class="line">
    <h2 class="clipped grows">
      Log{robot === undefined ? '' : ` of ${scene.robots[robot]!.name}`}
    </h2>
    {#if robot === undefined}
      <label class="small">
        <input type="checkbox" checked={focus.logsEverything} onchange={toggleAll} />Every action
      </label>
    {/if}
    <IconButton
      icon={Funnel}
      label="Only the selected robot"
      shortcut="f"
      aria-pressed={focus.isLogFiltered}
      onclick={() => (playback.focus = focus.toggle('isLogFiltered'))}
    />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that it scrolls by keyboard) -->
  <div
    class="scrolls small"
    role="log"
    tabindex="0"
    aria-label="Latest events"
    aria-live={playback.isPlaying ? 'off' : 'polite'}
  >
    {#each lines.slice(0, wanted) as { index, step, event } (index)}
      <p class={[event.type, TONES[event.type] ?? 'muted']}>
        <span class="muted">{step}</span>
        {describeEvent(event, scene.recording.header.scenario)}
      </p>
    {/each}
    {#if lines.length > wanted}
      <button class="quiet" onclick={() => (wanted *= 4)}>Show earlier events</button>
    {/if}
  </div>
</section>

<style>
  header {
    padding: 0 0.375rem 0 0.875rem;
  }

  .scrolls {
    height: 16rem;
    flex: auto;
    padding: 0.375rem 0;
    overflow-anchor: none;
  }

  p {
    display: flex;
    gap: 0.6rem;
    padding: 0.2rem 0.875rem 0.2rem 0.5rem;
    border-left: 3px solid transparent;
  }

  span {
    flex: none;
    min-width: 1.5rem;
    text-align: right;
  }

  .kill,
  .self-destruct {
    border-color: var(--danger);
    color: var(--text);
  }

  .upgrade,
  .end {
    border-color: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
  }

  .hide,
  .jump,
  .scout,
  .track {
    border-color: var(--info);
  }
</style>
