<!-- Obeys a screen's keys, and shows the button and dialog that list them. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Dialog from './Dialog.svelte';
  import IconButton from './IconButton.svelte';
  import { keyCap, runShortcut, type Shortcut } from '../platform/shortcuts.ts';

  const { shortcuts }: { shortcuts: readonly Shortcut[] } = $props();
  let isOpen = $state(false);
  const open = () => (isOpen = true);
  const all: Shortcut[] = $derived([...shortcuts, { keys: { '?': open }, does: 'This help' }]);

  let usesPointer = false;

  /** A control that was clicked gives the keys back, or Space and the arrows would work it again. */
  function release({ type, target }: Event) {
    const control = (target as Element).closest(type === 'click' ? 'button' : 'select, input');
    if (usesPointer && control instanceof HTMLElement) control.blur();
  }

  function onkeydown(event: KeyboardEvent) {
    usesPointer = false;
    runShortcut(event, all);
  }
</script>

<svelte:window
  {onkeydown}
  onpointerdown={() => (usesPointer = true)}
  onclick={release}
  onchange={release}
/>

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
