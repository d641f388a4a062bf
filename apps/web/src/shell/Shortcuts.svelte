<!-- Obeys a screen's keys, and shows the button and dialog that list them. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Dialog from './Dialog.svelte';
  import IconButton from './IconButton.svelte';
  import { keyCap, runShortcut, type Shortcut } from './shortcuts.ts';

  const { shortcuts }: { shortcuts: readonly Shortcut[] } = $props();
  let isOpen = $state(false);
  const open = () => (isOpen = true);
  const all: Shortcut[] = $derived([...shortcuts, { keys: { '?': open }, does: 'This help' }]);
</script>

<svelte:window onkeydown={(event) => runShortcut(event, all)} />

<span><IconButton icon={Keyboard} label="Keys" shortcut="?" onclick={open} /></span>

{#if isOpen}
  <Dialog title="Keys" onclose={() => (isOpen = false)}>
    <dl>
      {#each all.filter(({ does }) => does) as { keys, does } (does)}
        <dt>
          {#each Object.keys(keys) as key (key)}<kbd>{keyCap(key)}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.4rem 1rem;
    align-items: center;
  }

  dt {
    display: flex;
    gap: 0.25rem;
    justify-content: end;
  }

  @media (max-width: 30rem) {
    span {
      display: none;
    }
  }
</style>
