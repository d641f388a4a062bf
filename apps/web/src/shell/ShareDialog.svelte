<script lang="ts">
  import { counted } from '@robotwar/core/internal/support';
  import { messageOf } from '../platform/notices.svelte.ts';
  import { route } from '../platform/route.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { offerOn } from '../workspace/share.ts';

  const { onclose }: { onclose: () => void } = $props();

  const offer = offerOn(route.screen);
  let withExtra = $state(offer.extra?.isOn ?? false);

  const isLocal = ['localhost', '127.0.0.1'].includes(location.hostname);
  let field: HTMLInputElement | undefined = $state();
  let status = $state('');

  async function copy(address: string) {
    field!.select();
    try {
      await navigator.clipboard.writeText(address);
      status = 'Copied.';
    } catch {
      status = 'The link is selected: copy it with your keyboard or menu.';
    }
  }
</script>

<Dialog title={offer.title} {onclose}>
  <p class="muted">The link holds {offer.holds}. Nothing is uploaded.</p>
  {#if offer.extra}
    <label>
      <input type="checkbox" bind:checked={withExtra} onchange={() => (status = '')} />Include the
      code of “{offer.extra.name}”, as it is now
    </label>
  {/if}
  {#await offer.address(withExtra) then address}
    <div class="line">
      <input type="text" readonly aria-label="Link" value={address} bind:this={field} />
      <button class="primary" onclick={() => copy(address)}>Copy link</button>
    </div>
    <p class="small muted" role="status">{status || counted(address.length, 'character')}</p>
  {:catch problem}
    <p role="alert"><strong>{messageOf(problem)}</strong></p>
  {/await}
  {#if isLocal}
    <p class="small muted">
      This page is served from your own computer, so others can open the link only while they run
      <code>robotwar web</code> too. A hosted copy makes links that work anywhere.
    </p>
  {/if}
</Dialog>

<style>
  input[type='text'] {
    flex: 1;
    min-width: 0;
    font: 0.8125rem var(--mono);
  }
</style>
