<!-- The open cave, with the controls for playing or watching. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Advice } from '@robotwar/wumpus/internal/analysis';
  import { worldFileOf } from '@robotwar/wumpus/internal/formats';
  import { untrack } from 'svelte';
  import { download } from '../../platform/download.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import CaveStage from '../../views/cave/CaveStage.svelte';
  import CaveTransport from '../../views/cave/CaveTransport.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import ActionPad from './ActionPad.svelte';
  import { viewer } from './cave-viewer.svelte.ts';

  /** In rem: room for the map above both the action buttons and the timeline. */
  const TALL_STAGE = 34;

  const { advice, isForAgent = false }: { advice?: Advice; isForAgent?: boolean } = $props();
  const { cave, agent, view, session } = $derived(viewer);
  const { cursor, canAct, isAtEnd } = $derived(session);
  const hasPad = $derived(!agent && !isForAgent);

  const isOutdated = $derived(
    agent?.work !== undefined && agent.code !== (workspace.find(agent.work)?.text ?? agent.code),
  );

  $effect.pre(() => {
    const choice = workspace.session.cave;
    untrack(() => viewer.follow(choice));
  });
</script>

<CaveStage
  {session}
  {view}
  {advice}
  score={viewer.score}
  agent={agent && `${agent.name}${isOutdated ? ' (an earlier version)' : ''}`}
  leastHeight={hasPad && !(canAct && isAtEnd) ? TALL_STAGE : undefined}
>
  {#snippet tools()}
    <IconButton icon={RotateCcw} label="This cave again" onclick={() => viewer.restart()} />
    <IconButton
      icon={Download}
      label="Download the world file"
      onclick={() => download('world.txt', [worldFileOf(cave.world, cave.rules)])}
    />
  {/snippet}
  {#if hasPad}<ActionPad />{/if}
  {#if canAct && !isAtEnd}
    <footer>
      <p class="muted">You are looking back at move {cursor}. It is not undone.</p>
      <button class="primary" onclick={() => viewer.show(Infinity)}>Back to the game</button>
    </footer>
  {:else if !canAct}
    <CaveTransport
      {session}
      isPlaying={viewer.isWatching}
      isThinking={viewer.agentGame.isRunning}
      ontoggle={() => viewer.toggleWatching()}
      onseek={(move) => viewer.show(move)}
      ontick={() => viewer.tick()}
    />
  {/if}
</CaveStage>
