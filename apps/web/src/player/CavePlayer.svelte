<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { faultCost, viewOf } from '@robotwar/wumpus/internal/analysis';
  import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
  import { untrack } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import CaveStage from '../views/cave/CaveStage.svelte';
  import CaveTransport from '../views/cave/CaveTransport.svelte';
  import Frame from './Frame.svelte';
  import type { PlayerOptions } from './games.ts';

  const { start, autoplay, onEnd }: { start: CaveSession } & PlayerOptions = $props();

  let session = $derived(start);
  let isPlaying = $state(untrack(() => autoplay ?? false));
  let isRevealed = $state(false);
  const { cursor, isAtEnd, record } = $derived(session);

  const view = $derived.by(() => {
    const shown = viewOf(session.shown, isRevealed || (isAtEnd && cursor > 0));
    if (!isAtEnd || record.fault === undefined) return shown;
    const score = shown.score - faultCost(session.game);
    return { ...shown, score, message: `The agent faulted: ${record.fault}` };
  });

  function seek(move: number) {
    isPlaying = false;
    session = session.goTo(move);
  }

  function toggle() {
    if (isAtEnd) session = session.goTo(0);
    isPlaying = !isPlaying;
  }

  function tick() {
    session = session.goTo(cursor + 1);
    isPlaying = !session.isAtEnd;
  }

  const keys = {
    ' ': toggle,
    ArrowLeft: () => seek(cursor - 1),
    ArrowRight: () => seek(cursor + 1),
    Home: () => seek(0),
    End: () => seek(Infinity),
  };
</script>

<Frame shortcuts={[{ keys }]} {isAtEnd} {onEnd}>
  <CaveStage {session} {view} score={view.score}>
    {#snippet tools()}
      <IconButton
        icon={Eye}
        label="Show the whole cave"
        aria-pressed={isRevealed}
        onclick={() => (isRevealed = !isRevealed)}
      />
    {/snippet}
    <CaveTransport {session} {isPlaying} ontoggle={toggle} onseek={seek} ontick={tick} />
  </CaveStage>
</Frame>
