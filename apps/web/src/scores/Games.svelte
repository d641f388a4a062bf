<!-- The games behind a score, and the way to those that are worth watching. -->
<script lang="ts">
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import type { CaveRef, DuelRef } from '@robotwar/exercises/internal/games';
  import { RULES } from '@robotwar/wumpus';
  import { lookOf } from '../field/looks.ts';
  import IntervalBar from '../ui/IntervalBar.svelte';
  import { lineOf } from '../workers/code-report.ts';
  import { describeCaveGame } from './format.ts';
  import type { Score } from './score.ts';
  import { watchGame } from './watch-games.ts';

  const { score, onwatch }: { score: Score; onwatch: () => void } = $props();
  const { result, input } = $derived(score);
  const {
    won = 0,
    drawn = 0,
    lost = 0,
    left = 0,
    died = 0,
    timeout = 0,
  } = $derived(result.outcomes);

  const watch = (game: CaveRef | DuelRef, at?: number) => () => {
    watchGame(score, game, at);
    onwatch();
  };
</script>

{#if 'opponents' in result}
  <div>
    <IntervalBar {...result} colour={lookOf(result.name).colour} />
    <p class="line spread muted small" aria-hidden="true">
      <span style:width="calc(50% - 0.8rem)">0 %</span><span class="grows">▲ even</span><span>
        100 %
      </span>
    </p>
  </div>
  <p class="muted small">
    {counted(won, 'win')}, {counted(drawn, 'draw')} and {counted(lost, 'loss', 'losses')}.
  </p>
{:else}
  <p class="muted small">
    It won {counted(won, 'cave')}, left {withCommas(left)} without the gold, died in
    {withCommas(died)}, ran out of time in {withCommas(timeout)} and faulted in
    {withCommas(result.faults)}.
  </p>
{/if}
{#if result.faultGroups.length > 0}
  <ul class="stack remark small" style:border-color="var(--danger)" aria-label="Faults">
    {#each result.faultGroups as { cause, place, count, game, at }, index (index)}
      {const line = $derived(lineOf(place) ? ` at line ${lineOf(place)}` : '')}
      <li class="line spread">
        <span><strong>{counted(count, 'fault')}{line}:</strong> {cause}</span>
        <button onclick={watch(game, at)}>See it</button>
      </li>
    {/each}
  </ul>
{/if}
{#if 'opponents' in result}
  {const loss = $derived(result.worst.find(({ outcome }) => outcome === 'lost'))}
  <div class="row">
    {#if result.firstWin}<button onclick={watch(result.firstWin)}>Watch a win</button>{/if}
    {#if loss}<button onclick={watch(loss)}>Watch a loss</button>{/if}
  </div>
{:else}
  <div class="row small" role="group" aria-label="Worst caves">
    <span class="muted">Its worst caves:</span>
    {#each result.worst as game, index (index)}
      {const title = $derived(
        describeCaveGame({ ...game, moves: game.actions }, RULES[input.caves!.rules]),
      )}
      <button {title} onclick={watch(game)}>Watch {index + 1}</button>
    {/each}
  </div>
{/if}
