<!-- Starts a measurement once the code is known to load, and cancels it while it runs. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Work } from '../documents/work.ts';
  import { singleClick } from '../platform/input.ts';
  import { INSPECTORS } from '../workers/inspector.svelte.ts';
  import type { Job } from '../workers/job.svelte.ts';

  type Props = { job?: Job<'score'>; work: Work; onstart?: () => void; children: Snippet };

  const { job, work, onstart, children }: Props = $props();
  const inspector = $derived(INSPECTORS[work.kind as 'robot' | 'agent']);
  const loads = $derived(inspector.reports.get(work.text)?.types.length);
  const toggle = singleClick(() => (job?.isRunning ? job.cancel() : onstart?.()));
</script>

<button class="primary" disabled={!job?.isRunning && !(loads && onstart)} onclick={toggle}>
  {#if job?.isRunning}Cancel{:else}{@render children()}{/if}
</button>
