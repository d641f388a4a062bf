<script lang="ts">
  import { counted } from '@robotwar/core/internal/support';

  const MOST_BARS = 5;

  const { left, of }: { left: number; of: number } = $props();
</script>

<span class="line rigid" style:gap="3px" role="img" aria-label={counted(left, 'life', 'lives')}>
  {#if of > MOST_BARS}
    {left}<i class="full"></i>
  {:else}
    {#each { length: of }, life}<i class={{ full: life < left }}></i>{/each}
  {/if}
</span>

<style>
  i {
    width: 0.5rem;
    height: 0.875rem;
    border: 1px solid var(--line-strong);
    border-radius: 2px;
  }

  .full {
    border-color: var(--good);
    background: var(--good);
  }
</style>
