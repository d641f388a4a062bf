<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-label={title} closedby="any" {onclose}>
  <div class="stack">
    <div class="screen-head">
      <h2 style:font-size="1.125rem">{title}</h2>
      <IconButton icon={X} label="Close" onclick={() => dialog.close()} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 34rem;
    margin: auto;
    padding: 1rem 1.25rem 1.25rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--panel);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: #0b0f1799;
  }
</style>
