<!-- Obeys a screen's keys, and shows the button and dialog that list them. -->
<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { keyCap, runShortcut, type Keys } from '../platform/input.ts';
  import Dialog from './Dialog.svelte';
  import IconButton from './IconButton.svelte';

  const { keys }: { keys: Keys } = $props();
  let isOpen = $state(false);
  const open = () => (isOpen = true);
  const all = $derived({ ...keys, 'This help': { '?': open } });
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
      {#each Object.entries(all) as [does, keys] (does)}
        <dt class="line">
          {#each Object.keys(keys) as key (key)}<kbd>{keyCap(key)}</kbd>{/each}
        </dt>
        <dd>{does}</dd>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  dt {
    gap: 0.25rem;
    justify-content: end;
  }

  @media (max-width: 30rem) {
    span {
      display: none;
    }
  }
</style>
