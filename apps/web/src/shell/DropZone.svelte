<script lang="ts">
  import { openFiles } from './open-files.ts';

  let isOver = $state(false);

  function hover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = true;
  }

  function drop(event: DragEvent) {
    isOver = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles(event.dataTransfer.files);
  }
</script>

<svelte:window ondragover={hover} ondrop={drop} />

{#if isOver}
  <div class="empty" role="presentation" ondragleave={() => (isOver = false)}>
    Drop scenarios, replays, worlds, robots, agents or exercises
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 20;
    outline: 3px dashed var(--accent-text);
    outline-offset: -1.5rem;
    background: color-mix(in srgb, var(--page) 90%, transparent);
    font-size: 1.375rem;
    font-weight: 700;
  }
</style>
