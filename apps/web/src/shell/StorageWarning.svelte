<script lang="ts">
  import { workspace } from '../workspace/workspace.svelte.ts';

  const WORDS = {
    full: "This browser's storage is full, so your latest changes are not saved. Download them, or delete other work under “Name and versions”.",
    blocked:
      'This browser blocks storage, so nothing is saved. Download your work before you leave.',
  };
  const failure = $derived(workspace.storageFailure);
</script>

<svelte:window onbeforeunload={(event) => failure && event.preventDefault()} />

{#if failure}<p class="small" role="alert">{WORDS[failure]}</p>{/if}

<style>
  p {
    padding: 0.5rem 0.875rem;
    border: 1px solid var(--danger);
    border-left-width: 0.375rem;
    border-radius: 0.75rem;
  }
</style>
