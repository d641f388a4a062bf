<!-- The games behind an agent's score, and the way to those that are worth watching. -->
<script lang="ts">
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import type { CaveRef } from '@robotwar/exercises/internal/games';
  import { RULES, type RulesName } from '@robotwar/wumpus';
  import type { AgentScore } from '../workers/score-tasks.ts';
  import FaultList from './FaultList.svelte';
  import { describeCaveGame } from './format.ts';

  const {
    result,
    rules,
    onwatch,
  }: { result: AgentScore; rules: RulesName; onwatch: (game: CaveRef, move?: number) => void } =
    $props();

  const { won = 0, left = 0, died = 0, timeout = 0 } = $derived(result.outcomes);
</script>

<p class="muted small">
  It won {counted(won, 'cave')}, left {withCommas(left)} without the gold, died in {withCommas(
    died,
  )}, ran out of time in {withCommas(timeout)} and faulted in {withCommas(result.faults)}.
</p>
<FaultList groups={result.faultGroups} {onwatch} />
<div class="row small" role="group" aria-label="Worst caves">
  <span class="muted">Its worst caves:</span>
  {#each result.worst as game, index (index)}
    <button
      title={describeCaveGame({ ...game, moves: game.actions }, RULES[rules])}
      onclick={() => onwatch(game)}
    >
      Watch {index + 1}
    </button>
  {/each}
</div>
