<!-- The moves so far, with an agent's remarks and, once asked for, the review's grades. -->
<script lang="ts">
  import { canReview } from '@robotwar/wumpus/internal/analysis';
  import { ACTION_LABELS, cellName } from '@robotwar/wumpus/internal/game';
  import { describeCaveGame } from '../../scores/format.ts';
  import { viewer } from './cave-viewer.svelte.ts';

  const TONES: Record<string, string> = { best: 'info', good: 'info', inaccuracy: 'accent' };

  const { review } = viewer;
  const { rules, isSettled } = $derived(viewer);
  const { game, record, cursor, isAtEnd } = $derived(viewer.session);
  const moves = $derived(isSettled ? game.moves : game.moves.slice(0, cursor));
  const remarks = $derived(Map.groupBy(record.remarks ?? [], ({ move }) => move));
  const isAsked = $derived(review.isRunning || review.latest !== undefined);
  const fault = $derived(isAtEnd ? record.fault : undefined);
  const score = $derived(fault ? viewer.score : game.score);
  const ending = $derived(
    describeCaveGame({ outcome: game.outcome, moves: game.moves, score, fault }, rules),
  );

  function followMove(list: HTMLElement) {
    const row = list.querySelectorAll('li')[cursor - 1];
    if (row) list.scrollTop = row.offsetTop + row.offsetHeight / 2 - list.clientHeight / 2;
  }
</script>

<section class="panel fills" aria-label="Moves">
  <header>
    <h2>Moves</h2>
    {#if isSettled && canReview(game)}
      <button aria-disabled={isAsked} onclick={() => isAsked || review.start(record)}>
        {review.isRunning ? 'Solving the cave…' : 'Review the game'}
      </button>
    {/if}
  </header>
  <div role="status" aria-label="Result">
    {#if fault}
      <p class="padded ruled"><strong class="danger">{ending}</strong> {fault}</p>
      {#each remarks.get(game.moves.length) ?? [] as remark (remark)}
        <p class="padded ruled muted">It said: {remark.text}</p>
      {/each}
    {:else if isSettled}
      <p class="padded ruled">
        <strong>{ending}</strong>
        {#if review.isRunning}This can take some seconds.{/if}
        {canReview(game) ? review.latest?.summary : 'Only games in a 4 × 4 cave can be reviewed.'}
      </p>
    {/if}
  </div>
  <div class="scrolls small" {@attach followMove}>
    {#if moves.length === 0}
      <p class="padded muted">
        {rules.goldWinsAtOnce ? 'Reach the gold' : 'Grab the gold and climb out at the start'}. A
        stench means that the Wumpus is next door; a breeze, a pit.
      </p>
    {/if}
    <ol>
      {#each moves as { action, cell }, index (index)}
        {const graded = $derived(review.latest?.moves[index])}
        <li>
          <button
            class="quiet entry"
            aria-pressed={index + 1 === cursor}
            onclick={() => viewer.seek(index + 1)}
          >
            <span class="muted">{index + 1}</span>
            <span>{ACTION_LABELS[action]} <code class="muted">{cellName(cell, rules)}</code></span>
            <strong class={TONES[graded?.grade ?? ''] ?? 'danger'}>{graded?.grade}</strong>
            {#each remarks.get(index) ?? [] as remark (remark)}
              <span class="note muted">{remark.text}</span>
            {/each}
            {#if graded?.cost}<span class="note">{graded.comment}</span>{/if}
          </button>
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  .entry {
    display: grid;
    grid-template-columns: 1.5rem 1fr auto;
    gap: 0 0.5rem;
    min-height: 2rem;
  }

  .note {
    grid-column: 2 / -1;
    font-weight: 400;
  }

  @media (max-width: 56rem) {
    .scrolls {
      max-height: 20rem;
    }
  }
</style>
