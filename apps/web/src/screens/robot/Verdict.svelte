<script lang="ts">
  import { DEFAULT_ROUNDS, duelScenario, type GameRef } from '@robotwar/core/internal/contests';
  import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
  import { counted } from '@robotwar/core/internal/support';
  import { describeComparison } from '@robotwar/core/internal/viewing';
  import { lookOf } from '../../field/looks.ts';
  import IntervalBar from '../../ui/IntervalBar.svelte';
  import { route } from '../../platform/route.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import type { DuelSetup } from '../../workers/robot-tasks.ts';
  import { duel } from './duel.ts';

  const HEADLINES = { better: 'Better', worse: 'Worse', 'too-close': 'Too close to tell' };
  const GAMES = 2 * DEFAULT_ROUNDS;

  const { code }: { code: string } = $props();

  const unbroken = (text: string) => text.replaceAll(' %', '\u00a0%');

  function watch({ seed, seats }: GameRef, { names, code }: DuelSetup) {
    const scenario = duelScenario(seats.map((seat) => names[seat]!));
    const source = { scenario, seed, lives: DEFAULT_LIVES, code };
    workspace.externalBattle = { title: names.join(' against '), source };
    route.go('battle');
  }
</script>

<section class="panel fills" aria-label="Verdict">
  <header><h2>Verdict</h2></header>
  {#if duel.latest}
    {const { setup, comparison, record, faults, isWhole } = $derived(duel.latest)}
    <div class="scrolls padded">
      <div class="stack">
        <div role="status" aria-busy={duel.isRunning}>
          {#if isWhole}
            <h3 class={comparison.verdict}>{HEADLINES[comparison.verdict]}</h3>
            {const answer = $derived(describeComparison({ ...comparison, chassisNote: null }))}
            <p>{unbroken(answer)}</p>
            {#if comparison.chassisNote}<p class="note small">
                {unbroken(comparison.chassisNote)}
              </p>{/if}
          {:else}
            <h3 class="muted">{duel.isRunning ? 'Fighting…' : 'Cancelled'}</h3>
            <p>{record.wins + record.draws + record.losses} of {GAMES} games played.</p>
          {/if}
        </div>
        <div>
          <IntervalBar
            share={comparison.score}
            interval={comparison}
            colour={lookOf(comparison.name).colour}
          />
          <p class="scale muted small" aria-hidden="true">
            <span>0 %</span><span>▲ even</span><span>100 %</span>
          </p>
        </div>
        <p class="muted small">
          {counted(record.wins, 'win')}, {counted(record.draws, 'draw')} and
          {counted(record.losses, 'loss', 'losses')}, with seed {setup.seed}.
          {#if faults > 0}<strong>{counted(faults, 'turn')} ended in a fault.</strong>{/if}
          {#if setup.code !== code}<strong>The code has changed since.</strong>{/if}
        </p>
        <div class="row">
          {#each Object.entries( { win: record.firstWin, loss: record.firstLoss } ) as [kind, game] (kind)}
            {#if game}<button onclick={() => watch(game, setup)}>Watch a {kind}</button>{/if}
          {/each}
        </div>
      </div>
    </div>
  {:else}
    <p class="empty muted">
      {duel.isRunning
        ? 'Fighting…'
        : `A duel is ${GAMES} games, each seed from both seats, so that luck evens out.`}
    </p>
  {/if}
</section>

<style>
  h3 {
    font-size: 2rem;
    letter-spacing: -0.03em;
  }

  .note {
    margin-top: 0.5rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent);
  }

  .better {
    color: var(--good);
  }

  .worse {
    color: var(--danger);
  }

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
