<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { viewOf } from '@robotwar/wumpus/internal/analysis';
  import IconButton from '../ui/IconButton.svelte';
  import type { CavePlayback } from '../views/cave/cave-playback.svelte.ts';
  import CaveStage from '../views/cave/CaveStage.svelte';

  const { playback }: { playback: CavePlayback } = $props();
  let isRevealed = $state(false);

  const view = $derived.by(() => {
    const { shown, cursor, isAtEnd, record } = playback.session;
    const view = viewOf(shown, isRevealed || (isAtEnd && cursor > 0));
    if (!isAtEnd || !record.fault) return view;
    return { ...view, message: `The agent faulted: ${record.fault}` };
  });
  const reveal = () => (isRevealed = !isRevealed);
</script>

<CaveStage {playback} {view}>
  <IconButton icon={Eye} label="Show the whole cave" aria-pressed={isRevealed} onclick={reveal} />
</CaveStage>
