<script lang="ts">
  import type { MeanScore } from '@robotwar/exercises/internal/games';
  import type { Work } from '../../documents/work.ts';
  import CaveDetails from '../../scores/CaveDetails.svelte';
  import Headline from '../../scores/Headline.svelte';
  import Source from '../../scores/Source.svelte';
  import { formatFor } from '../../scores/format.ts';
  import type { Scoring } from '../../scores/scoring.svelte.ts';
  import { viewer } from './cave-viewer.svelte.ts';

  const BESIDE = {
    better: 'better than',
    worse: 'worse than',
    'too-close': 'too close to tell from',
  };

  const {
    scoring,
    work,
    onwatch,
  }: { scoring: Scoring<'scoreAgent'>; work: Work; onwatch: () => void } = $props();

  const { job } = $derived(scoring);
  const score = $derived(scoring.scoreOf(work));
  const format = $derived(formatFor(score!.input.rules));
</script>

{#snippet row(name: string, { score, low, high }: MeanScore)}
  <tr>
    <th class="words" scope="row">{name}</th><td><strong>{format(score)}</strong></td><td>
      {format(low)} to {format(high)}
    </td>
  </tr>
{/snippet}

<section class="panel fills" aria-label="Score">
  {#if score}
    {const { result, input: setup, work: scored } = $derived(score)}
    <div class="scrolls padded">
      <div class="stack">
        <Source {score} now={work} />
        <div role="status">
          <Headline
            earlier={result.earlier}
            score={result.score}
            {format}
            headline={result.earlier
              ? undefined
              : { text: scored.isBuiltIn ? 'The score to beat' : 'Its score' }}
          />
          <p>{result.name} is {BESIDE[result.beside!.lead.verdict]} {setup.beside}.</p>
        </div>
        <table class="figures small">
          <thead><tr><th class="words">Agent</th><th>Score</th><th>95 % interval</th></tr></thead>
          <tbody>
            {@render row(result.name, result)}{@render row(setup.beside!, result.beside!)}
          </tbody>
        </table>
        <CaveDetails
          {result}
          rules={setup.rules}
          onwatch={(game, move) => {
            viewer.watchAgain(game, setup, scored, move);
            onwatch();
          }}
        />
      </div>
    </div>
  {:else}
    <p class="empty muted" role="status" aria-busy={job.isRunning}>
      {job.isRunning && scoring.isAbout(work)
        ? `Playing… ${Math.round(100 * (job.latest?.done ?? 0))} %`
        : 'One cave is luck. “Score it” plays many, beside a built-in agent.'}
    </p>
  {/if}
</section>
