<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { Cell } from '@robotwar/wumpus';
  import { ACTION_LABELS, cellName } from '@robotwar/wumpus/internal/game';
  import { viewer } from './cave-viewer.svelte.ts';

  const advice = $derived(viewer.coach.latest);
  const { view, rules, isCoached } = $derived(viewer);

  /** The cells that could be entered next, the safest first. */
  const frontier = $derived.by(() => {
    const visited = view.cells.filter((cell) => cell.visited);
    const stepsAway = ({ x, y }: Cell) =>
      Math.min(...visited.map((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y)));
    const cells = advice?.beliefs.cells.filter((cell) => stepsAway(cell) === 1) ?? [];
    return cells.sort((a, b) => a.risk - b.risk);
  });
</script>

<section class="panel rigid" style:max-height="45vh" aria-label="Coach">
  <header>
    <h2>Coach</h2>
    <button aria-pressed={isCoached} onclick={() => (viewer.isCoached = !isCoached)}>
      <Lightbulb />Show the risks
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that it scrolls by keyboard) -->
  <div
    class="scrolls padded"
    role="status"
    aria-label="Advice"
    aria-busy={viewer.coach.isRunning}
    tabindex="0"
  >
    {#if advice}
      <p><strong>{ACTION_LABELS[advice.action]}.</strong> {advice.why}</p>
      <ul class="small">
        {#each frontier as cell (cell)}
          <li>
            <code class={cell.verdict === 'safe' ? 'info' : 'danger'}>{cellName(cell, rules)}</code>
            {cell.reason}
          </li>
        {/each}
      </ul>
      {#if advice.beliefs.prior === 'wider'}
        <p class="muted small">No random {rules.name} cave is like this one, so it assumes less.</p>
      {/if}
      {#if !advice.beliefs.isExact}<p class="muted small">
          The chances of pits are estimates.
        </p>{/if}
    {:else if isCoached}
      <p class="muted">{view.outcome === 'unfinished' ? 'Thinking…' : 'The game is over.'}</p>
    {:else}
      <p class="muted">
        It knows only what you have sensed, and shows the chance of dying in each cell.
      </p>
    {/if}
  </div>
</section>

<style>
  li {
    display: flex;
    gap: 0.5rem;
    margin-top: 0.4rem;
  }

  code {
    flex: none;
    font-weight: 700;
  }
</style>
