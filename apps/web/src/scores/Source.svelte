<!-- Names what produced a result. -->
<script lang="ts">
  import type { Work } from '../documents/work.ts';
  import type { Score } from './score.ts';

  const { score, now }: { score: Score; now: Work } = $props();
</script>

<p class="muted small">
  “{score.work.name}” {score.against}, with seed {score.input.seed}.
  {#if score.work.text !== now.text}<strong>The code has changed since.</strong>{/if}
</p>
