<!-- What the referee has found in a simulator's trace. Each leads to its moment. -->
<script lang="ts">
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import type { Scene } from '../../views/battle/scene.ts';
  import { playback } from './live-playback.svelte.ts';

  const { scene }: { scene: Scene } = $props();
  const { store, findings } = $derived(scene.recording);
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
  <div class="scrolls small" style:max-height="13rem">
    {#each shown as { index, step, rule, line, message, robot } (index)}
      <button
        class="quiet entry"
        aria-current={scene.position === index + 1}
        onclick={() => playback.seekEvent(index, robot)}
      >
        <strong class="danger">Step {withCommas(step)}, line {line}: {rule}</strong>
        <span>{message}</span>
      </button>
    {/each}
    <p class="muted padded">
      The start and the time limit are not checked here. The referee command checks those too.
    </p>
  </div>
</section>

<style>
  button {
    display: grid;
    gap: 0;
    font-weight: 400;
  }

  button[aria-current='true'] {
    border-color: var(--danger);
  }
</style>
