<script lang="ts">
  import { counted } from '@robotwar/core/internal/support';
  import Dialog from '../ui/Dialog.svelte';

  const {
    address,
    isInCave,
    onclose,
  }: { address: string; isInCave: boolean; onclose: () => void } = $props();
  const isLocal = ['localhost', '127.0.0.1'].includes(location.hostname);
  let field: HTMLInputElement;
  let status = $state('');

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(address);
      status = 'Copied.';
    } catch {
      status = 'The link is selected: copy it with your keyboard or menu.';
    }
  }
</script>

<Dialog title={isInCave ? 'Share this cave' : 'Share this battle'} {onclose}>
  <p class="muted">
    {isInCave
      ? 'The link holds the cave, its rules and any agent that you wrote.'
      : 'The link holds the scenario, seed, lives and any robot that you wrote.'}
    Nothing is uploaded.
  </p>
  <div class="row">
    <input type="text" readonly aria-label="Link" value={address} bind:this={field} />
    <button class="primary" onclick={copy}>Copy link</button>
  </div>
  <p class="small muted" role="status">{status || counted(address.length, 'character')}</p>
  {#if isLocal}
    <p class="small muted">
      This page is served from your own computer, so others can open the link only while they run
      <code>robotwar web</code> too. A hosted copy makes links that work anywhere.
    </p>
  {/if}
</Dialog>

<style>
  input {
    flex: 1;
    min-width: 8rem;
    font: 0.8125rem var(--mono);
  }
</style>
