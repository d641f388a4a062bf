<!-- What the referee has found in a simulator's trace. Each leads to its moment. -->
<script lang="ts">
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import type { Timeline } from '@robotwar/core/internal/viewing';
  import type { Scene } from '../../views/battle/scene.ts';
  import { playback } from './live-playback.svelte.ts';

  const { timeline, scene }: { timeline: Timeline; scene: Scene } = $props();
  const { store, findings } = $derived(timeline.recording);
  const { isWhole } = $derived(playback.recorded);
  const shown = $derived(
    (isWhole ? findings : []).flatMap(({ index, step }) => {
      const event = store.at(index);
      return event.type === 'fault' ? [{ index, step, ...event, ...event.finding! }] : [];
    }),
  );
</script>

<section class="panel" aria-label="Referee">
  <header>
    <h2>Referee{isWhole ? `: ${counted(shown.length, 'mistake')}` : ''}</h2>
  </header>
  <div class="scrolls small">
    {#each shown as { index, step, rule, line, message, robot } (index)}
      <button
        class="quiet"
        aria-current={scene.position === index + 1}
        onclick={() => playback.seekEvent(index, robot)}
      >
        <strong>Step {withCommas(step)}, line {line}: {rule}</strong>
        {message}
      </button>
    {/each}
    <p class="muted">
      The start and the time limit are not checked here. The referee command checks those too.
    </p>
  </div>
</section>

<style>
  .scrolls {
    max-height: 13rem;
  }

  button {
    display: block;
    width: 100%;
    height: auto;
    padding: 0.375rem 0.875rem;
    border-left: 3px solid transparent;
    border-radius: 0;
    font: inherit;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  button[aria-current='true'] {
    border-left-color: var(--danger);
  }

  strong {
    display: block;
    color: var(--danger);
  }

  p {
    padding: 0.375rem 0.875rem;
  }
</style>
