<!-- The cave as it is known, what is sensed there, and the controls for playing or watching. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Fumes from '@lucide/svelte/icons/waves-vertical';
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Wind from '@lucide/svelte/icons/wind';
  import { counted } from '@robotwar/core/internal/support';
  import type { Advice } from '@robotwar/wumpus/internal/analysis';
  import { hasPoints } from '@robotwar/wumpus/internal/game';
  import { untrack } from 'svelte';
  import { download } from '../../platform/download.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Scrubber from '../../ui/Scrubber.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import ActionPad from './ActionPad.svelte';
  import { worldFileOf } from '@robotwar/wumpus/internal/formats';
  import CaveMap from './CaveMap.svelte';
  import { viewer } from './cave-viewer.svelte.ts';

  const MOVE_MS = 450;

  const { advice, isForAgent = false }: { advice?: Advice; isForAgent?: boolean } = $props();
  const { cave, agent, view, rules } = $derived(viewer);
  const { game, cursor, canAct, isAtEnd } = $derived(viewer.session);

  const isOutdated = $derived(
    agent?.work !== undefined && agent.code !== (workspace.find(agent.work)?.text ?? agent.code),
  );

  $effect.pre(() => {
    const choice = workspace.session.cave;
    untrack(() => viewer.follow(choice));
  });

  $effect(() => {
    if (!viewer.isWatching) return;
    const timer = setInterval(() => viewer.tick(), MOVE_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="panel" aria-label="Cave">
  <header>
    <div class="row">
      {#if hasPoints(rules)}<span class="chip">Score <strong>{view.score}</strong></span>{/if}
      <span class="chip">{counted(view.arrows, 'arrow')}</span>
      {#if agent}<span class="chip player" data-testid="player">
          <span class="clipped">{agent.name}{isOutdated ? ' (an earlier version)' : ''}</span>
        </span>{/if}
    </div>
    <div class="row">
      <span class="legend row small muted" aria-hidden="true">
        <span class="stench"><Fumes /></span>stench <span class="breeze"><Wind /></span>breeze
      </span><IconButton
        icon={RotateCcw}
        label="This cave again"
        onclick={() => viewer.restart()}
      />
      <IconButton
        icon={Download}
        label="Download the world file"
        onclick={() => download('world.txt', [worldFileOf(cave.world, cave.rules)])}
      />
    </div>
  </header>
  <CaveMap {advice} />
  <p class="message {view.outcome}" role="status" aria-label="What happens">{view.message}</p>
  {#if !agent && !isForAgent}<ActionPad />{/if}
  {#if canAct && !isAtEnd}
    <footer>
      <p class="muted">You are looking back at move {cursor}. It is not undone.</p>
      <button class="primary" onclick={() => viewer.show(Infinity)}>Back to the game</button>
    </footer>
  {:else if !canAct}
    <footer>
      <Scrubber
        label="Move"
        value={cursor}
        max={game.moves.length}
        onseek={(move) => viewer.show(move)}
      />
      <div class="row">
        <button onclick={() => viewer.toggleWatching()}>
          {#if viewer.isWatching}<Pause />Pause{:else}<Play />Play{/if}
        </button>
        <IconButton
          icon={ChevronLeft}
          label="Previous move"
          onclick={() => viewer.show(cursor - 1)}
        />
        <IconButton icon={ChevronRight} label="Next move" onclick={() => viewer.show(cursor + 1)} />
      </div>
      <p class="muted">
        {viewer.agentGame.isRunning ? 'Thinking…' : `Move ${cursor} of ${game.moves.length}`}
      </p>
    </footer>
  {/if}
</section>

<style>
  section :global(.stench) {
    display: flex;
    color: var(--violet);
  }

  section :global(.breeze) {
    display: flex;
    color: var(--info);
  }

  .player {
    max-width: 15rem;
  }

  .legend {
    margin-right: 0.5rem;
  }

  @media (max-width: 34rem) {
    .legend {
      display: none;
    }
  }

  .message {
    flex: none;
    align-content: center;
    min-height: 3.25rem;
    padding: 0 0.875rem 0.5rem;
    font-weight: 500;
    text-align: center;
  }

  .won {
    color: var(--good);
  }

  .died {
    color: var(--danger);
  }

  footer {
    padding-bottom: 0.75rem;
  }
</style>
