<!-- A work's score, with the code and the seed that gave it; or else why there is none yet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Work } from '../documents/work.ts';
  import Games from './Games.svelte';
  import type { Scoring } from './scoring.svelte.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    scoring: Scoring;
    work: Work;
    against?: string;
    goal?: number;
    /** What to say before the first score. */
    idle: string;
    /** Shows the game that has been opened. */
    onwatch: () => void;
    /** Shown when the goal is reached. */
    children?: Snippet;
  }

  const { scoring, work, against, goal, idle, onwatch, children }: Props = $props();
  const job = $derived(scoring.jobOf(work, against));
  const score = $derived(scoring.scoreOf(work, against));
</script>

{#if job?.latest?.refusal}
  <p class="padded" role="status"><strong>Not admitted. {job.latest.refusal}.</strong></p>
{:else if score}
  <div class="scrolls padded stack">
    <p class="muted small">
      “{score.work.name}” {score.against}, with seed {score.input.seed}.
      {#if score.work.text !== work.text}<strong>The code has changed since.</strong>{/if}
    </p>
    <Verdict {score} {goal} />
    {#if score.result.score >= (goal ?? Infinity)}{@render children?.()}{/if}
    <Games {score} {onwatch} />
  </div>
{:else}
  <p class="empty muted" role="status" aria-busy={job?.isRunning}>
    {job?.isRunning ? `Playing… ${Math.round(100 * (job.latest?.done ?? 0))} %` : idle}
  </p>
{/if}
