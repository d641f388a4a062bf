<!-- This tab's seed, which battles, odds and scores are all played with. -->
<script lang="ts">
  import { MAX_SEED } from '@robotwar/core/internal/support';
  import WholeNumber from '../ui/WholeNumber.svelte';
  import { workspace } from './workspace.svelte.ts';

  const onchange = (seed: number) => workspace.playSeed(seed);
</script>

<WholeNumber label="Seed" value={workspace.session.seed} min={0} max={MAX_SEED} {onchange} />
