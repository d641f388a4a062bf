<script lang="ts">
  import { verdictOf } from '@robotwar/core/internal/support';
  import { describeComparison } from '@robotwar/core/internal/viewing';
  import type { Work } from '../../documents/work.ts';
  import DuelDetails from '../../scores/DuelDetails.svelte';
  import { asPercent } from '../../scores/format.ts';
  import Headline from '../../scores/Headline.svelte';
  import type { Scoring } from '../../scores/scoring.svelte.ts';
  import Source from '../../scores/Source.svelte';

  const HEADLINES = {
    better: 'Stronger than its opponent',
    worse: 'Weaker than its opponent',
    'too-close': 'Too close to tell',
  };

  const { duel, work }: { duel: Scoring<'duel'>; work: Work } = $props();

  const { job } = $derived(duel);
  const score = $derived(duel.scoreOf(work));

  const unbroken = (text: string) => text.replaceAll(' %', '\u00a0%');
</script>

<section class="panel fills" aria-label="Verdict">
  <header><h2>Verdict</h2></header>
  {#if score}
    {const { result } = $derived(score)}
    {const verdict = $derived(verdictOf(result, 0.5))}
    {const alone = $derived(
      score.work.isBuiltIn
        ? { text: 'The score to beat' }
        : { text: HEADLINES[verdict], tone: verdict },
    )}
    <div class="scrolls padded">
      <div class="stack">
        <Source {score} now={work} />
        <div class="stack" role="status">
          <Headline
            earlier={result.earlier}
            score={result.score}
            format={asPercent}
            headline={result.earlier ? undefined : alone}
          />
          <p>
            {unbroken(
              describeComparison({
                ...result,
                against: result.opponents[0]!,
                verdict,
                chassisNote: null,
              }),
            )}
          </p>
          {#if result.chassisNote}<p class="note small">{unbroken(result.chassisNote)}</p>{/if}
        </div>
        <DuelDetails {result} work={score.work} />
      </div>
    </div>
  {:else}
    <p class="empty muted" role="status" aria-busy={job.isRunning}>
      {#if job.isRunning && duel.isAbout(work)}
        Fighting… {Math.round(100 * (job.latest?.done ?? 0))} %
      {:else}
        A duel plays each seed from both seats until the verdict is safe, for up to 600 games.
      {/if}
    </p>
  {/if}
</section>

<style>
  [role='status'].stack {
    gap: 0.3rem;
  }

  .note {
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent);
  }
</style>
