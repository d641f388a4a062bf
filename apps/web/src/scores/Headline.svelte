<!-- How a version compares with the one before it, on the same games; or else some other verdict. -->
<script lang="ts">
  import type { Lead } from '@robotwar/exercises/internal/games';

  interface Props {
    earlier: { readonly score: number; readonly lead: Lead } | undefined;
    score: number;
    format: (score: number) => string;
    /** In place of the comparison's own. */
    headline?: { readonly text: string; readonly tone?: Lead['verdict'] };
  }

  const WORDS = {
    better: 'Better than before',
    worse: 'Worse than before',
    'too-close': 'No clear change',
  };

  const { earlier, score, format, headline }: Props = $props();

  const shown = $derived(
    headline ?? { text: WORDS[earlier!.lead.verdict], tone: earlier!.lead.verdict },
  );
  const signed = (value: number) => (value > 0 ? `+${format(value)}` : format(value));
</script>

<h3 class={shown.tone}>{shown.text}</h3>
{#if earlier}
  {const { low, high } = $derived(earlier.lead)}
  <p>
    From {format(earlier.score)} to <strong>{format(score)}</strong> on the same games
    <span class="muted small">
      (the change's 95&nbsp;% interval: {signed(low)} to {signed(high)})
    </span>
  </p>
{/if}

<style>
  h3 {
    font-size: 1.75rem;
    letter-spacing: -0.03em;
  }

  .better {
    color: var(--good);
  }

  .worse {
    color: var(--danger);
  }
</style>
