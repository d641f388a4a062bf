<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';
  import { notices } from '../platform/notices.svelte.ts';

  const notice = $derived(notices.current);
</script>

<!-- News is gone with the next tap, which reaches whatever lies under it. -->
<svelte:window onpointerdown={() => notice?.isProblem || notices.dismiss()} />

<div role="status" aria-label="Message">
  {#if notice}
    <div class={['notice box line', { problem: notice.isProblem }]}>
      <p class={['prose scrolls', { quoted: notice.text.includes('\n') }]}>{notice.text}</p>
      {#if notice.isProblem}
        <IconButton icon={X} label="Dismiss" onclick={() => notices.dismiss()} />
      {/if}
    </div>
  {/if}
</div>

<style>
  .notice {
    position: fixed;
    /* At the top, since the controls of a game are at the foot. */
    inset: 0.25rem 0 auto;
    z-index: 10;
    align-items: start;
    width: fit-content;
    max-width: min(46rem, 100vw - 1.5rem);
    margin: auto;
    background: var(--panel);
    box-shadow: var(--shadow);
    pointer-events: none;

    @media (min-width: 56rem) {
      inset: 3.9rem auto auto 1.25rem;
      max-width: 45vw;
    }
  }

  .problem {
    padding: 0.25rem 0.5rem 0.25rem 1rem;
    pointer-events: auto;
  }

  p {
    align-self: center;
    max-height: 50vh;
  }

  .quoted {
    font: 0.8125rem/1.5 var(--mono);
  }
</style>
