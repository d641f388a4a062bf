<!-- Names what produced a result. -->
<script lang="ts">
  import type { Work } from '../documents/work.ts';

  const {
    subject,
    seed,
    now,
  }: { subject: { work: Work; against: string }; seed: number; now: Work } = $props();
</script>

<p class="muted small">
  “{subject.work.name}” {subject.against}, with seed {seed}.
  {#if subject.work.text !== now.text}<strong>The code has changed since.</strong>{/if}
</p>
