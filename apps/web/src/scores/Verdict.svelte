<!-- What a score means: against an exercise's goal, the version before, or the opponent. -->
<script lang="ts">
  import { verdictOf } from '@robotwar/core/internal/support';
  import { describeComparison } from '@robotwar/core/internal/viewing';
  import { formatFor } from './format.ts';
  import type { Score } from './score.ts';

  const CHANGES = { better: 'Better than before', worse: 'Worse than before' };
  const DUELS = { better: 'Stronger than its opponent', worse: 'Weaker than its opponent' };

  const { score, goal }: { score: Score; goal?: number } = $props();
  const { work, input, result } = $derived(score);
  const { earlier, beside } = $derived(result);
  const format = $derived(formatFor(input));
  const verdict = $derived(verdictOf(result, 0.5));

  const [headline, tone] = $derived.by(() => {
    const figure = format(result.score);
    if (goal !== undefined)
      return result.score >= goal ? [`Passed: ${figure}`, 'better'] : [`Not yet: ${figure}`];
    if (input.exercise) return [`Score: ${figure}`];
    const change = earlier?.lead.verdict;
    if (change) return change === 'too-close' ? ['No clear change'] : [CHANGES[change], change];
    if (work.isBuiltIn) return ['The score to beat'];
    if (input.caves) return ['Its score'];
    return verdict === 'too-close' ? ['Too close to tell'] : [DUELS[verdict], verdict];
  });

  const signed = (value: number) => (value > 0 ? `+${format(value)}` : format(value));
  const relationOf = (verdict: string) =>
    verdict === 'too-close' ? 'too close to tell from' : `${verdict} than`;
  const unbroken = (text: string) => text.replaceAll(' %', '\u00a0%');
</script>

<div class="stack" style:gap="0.3rem" role="status">
  <h3 class={{ good: tone === 'better', danger: tone === 'worse' }}>{headline}</h3>
  {#if earlier}
    <p>
      From {format(earlier.score)} to <strong>{format(result.score)}</strong> on the same games
      <span class="muted small">
        (the change's 95&nbsp;% interval: {signed(earlier.lead.low)} to {signed(earlier.lead.high)})
      </span>
    </p>
  {/if}
  {#if result.mark !== null}
    <p>With this seed, its mark is <strong>{result.mark}</strong> of 100.</p>
  {/if}
  {#if result.stopped}<p class="danger">{result.stopped.replace(/^it/, 'It')}.</p>{/if}
  {#if beside}
    <p>{result.name} is {relationOf(beside.lead.verdict)} {input.beside}.</p>
  {:else if 'opponents' in result && !input.exercise}
    {const duel = $derived({ ...result, against: result.opponents[0]!, verdict })}
    <p>{unbroken(describeComparison({ ...duel, chassisNote: null }))}</p>
    {#if result.chassisNote}<p class="remark small">{unbroken(result.chassisNote)}</p>{/if}
  {/if}
</div>
{#if beside}
  <table class="figures small">
    <thead><tr><th class="words">Agent</th><th>Score</th><th>95 % interval</th></tr></thead>
    <tbody>
      {#each [result, { ...beside, name: input.beside }] as { name, score, low, high }, row (row)}
        <tr>
          <th class="words" scope="row">{name}</th>
          <td><strong>{format(score)}</strong></td>
          <td>{format(low)} to {format(high)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  h3 {
    font-size: 1.75rem;
    letter-spacing: -0.03em;
  }
</style>
