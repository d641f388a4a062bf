<script lang="ts" generics="Game">
  import { counted } from '@robotwar/core/internal/support';
  import type { FaultGroup } from '@robotwar/exercises/internal/games';
  import { lineOf } from '../workers/code-report.ts';

  const {
    groups,
    onwatch,
  }: { groups: readonly FaultGroup<Game>[]; onwatch: (game: Game, at: number) => void } = $props();
</script>

{#if groups.length > 0}
  <ul class="small" aria-label="Faults">
    {#each groups as { cause, place, count, game, at }, index (index)}
      <li>
        <span>
          <strong>
            {counted(count, 'fault')}{lineOf(place) ? ` at line ${lineOf(place)}` : ''}:
          </strong>
          {cause}
        </span>
        <button onclick={() => onwatch(game, at)}>See it</button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.4rem;
    margin: 0;
    padding: 0 0 0 0.6rem;
    border-left: 3px solid var(--danger);
  }

  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
</style>
