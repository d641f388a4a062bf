<!-- The games behind a robot's score, and the way to those that are worth watching. -->
<script lang="ts">
  import { counted } from '@robotwar/core/internal/support';
  import type { Work } from '../documents/work.ts';
  import { lookOf } from '../field/looks.ts';
  import IntervalBar from '../ui/IntervalBar.svelte';
  import type { DuelScore } from '../workers/score-tasks.ts';
  import FaultList from './FaultList.svelte';
  import { watchDuel } from './watch-games.ts';

  const { result, work }: { result: DuelScore; work: Pick<Work, 'name'> } = $props();

  const { won = 0, drawn = 0, lost = 0 } = $derived(result.outcomes);
  const games = $derived({
    win: result.firstWin,
    loss: result.worst.find(({ outcome }) => outcome === 'lost'),
  });
</script>

<div>
  <IntervalBar share={result.score} interval={result} colour={lookOf(result.name).colour} />
  <p class="scale muted small" aria-hidden="true">
    <span>0 %</span><span>▲ even</span><span>100 %</span>
  </p>
</div>
<p class="muted small">
  {counted(won, 'win')}, {counted(drawn, 'draw')} and {counted(lost, 'loss', 'losses')}.
</p>
<FaultList
  groups={result.faultGroups}
  onwatch={(game, step) => watchDuel(result, work, game, step)}
/>
<div class="row">
  {#each Object.entries(games) as [kind, game] (kind)}
    {#if game}<button onclick={() => watchDuel(result, work, game)}>Watch a {kind}</button>{/if}
  {/each}
</div>

<style>
  .scale {
    display: grid;
    grid-template-columns: 1fr 1fr 1fr;
  }

  .scale :nth-child(2) {
    margin-left: calc(50% - 0.3rem);
    white-space: nowrap;
  }

  .scale :last-child {
    text-align: right;
  }
</style>
