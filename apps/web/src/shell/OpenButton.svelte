<!-- Opens the files that are picked, or dropped anywhere on the page. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { fetched, notices } from '../platform/notices.svelte.ts';

  const KINDS = 'scenarios, replays, worlds, robots, agents or exercises';

  let picker: HTMLInputElement;
  let isOver = $state(false);

  /** The first battle need not wait for the code that opens files. */
  async function open(list: FileList) {
    const files = [...list];
    const code = await fetched(import('../workspace/open-file.ts')).catch(notices.complain);
    await code?.openFiles(files);
    picker.value = '';
  }

  function hover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = true;
  }

  function drop(event: DragEvent) {
    isOver = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files);
  }
</script>

<svelte:window ondragover={hover} ondrop={drop} />

<input type="file" multiple hidden bind:this={picker} onchange={() => open(picker.files!)} />
<button class="quiet" title="Open {KINDS}" onclick={() => picker.click()}>
  <FolderOpen />Open
</button>
{#if isOver}
  <div class="empty" role="presentation" ondragleave={() => (isOver = false)}>Drop {KINDS}</div>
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
