<!-- The cave as it is known and what is sensed there, above the controls for playing or watching. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Fumes from '@lucide/svelte/icons/waves-vertical';
  import Wind from '@lucide/svelte/icons/wind';
  import { counted } from '@robotwar/core/internal/support';
  import type { Advice, GameView } from '@robotwar/wumpus/internal/analysis';
  import { hasPoints } from '@robotwar/wumpus/internal/game';
  import type { Component, Snippet } from 'svelte';
  import Stage from '../../ui/Stage.svelte';
  import Transport from '../../ui/Transport.svelte';
  import type { CavePlayback } from './cave-playback.svelte.ts';
  import CaveMap from './CaveMap.svelte';

  const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60];
  /** In rem: room for the map above both the action buttons and the timeline. */
  const TALL_STAGE = 34;

  interface Props {
    playback: CavePlayback;
    view: GameView;
    /** The agent that plays. */
    agent?: string;
    advice?: Advice;
    /** The buttons with which a person plays. */
    pad?: Component;
    /** Buttons for the heading. */
    children: Snippet;
  }

  const { playback, view, agent, advice, pad: Pad, children }: Props = $props();
  const { session, score, isThinking } = $derived(playback);
  const { cursor, game, canAct, isAtEnd } = $derived(session);
  const tone = $derived({ good: view.outcome === 'won', danger: view.outcome === 'died' });

  $effect(() => playback.animate());
</script>

<Stage label="Cave" leastHeight={Pad && !(canAct && isAtEnd) ? TALL_STAGE : undefined}>
  <header class="line">
    <div class="row grows" style:gap="0.25rem">
      {#if hasPoints(game.rules)}<span class="chip">Score <strong>{score}</strong></span>{/if}
      <span class="chip">{counted(view.arrows, 'arrow')}</span>
      {#if agent}
        <span class="chip" data-testid="player"><span class="clipped">{agent}</span></span>
      {/if}
    </div>
    <span class="legend row small muted" style:margin-right="0.5rem" aria-hidden="true">
      <Fumes color="var(--violet)" />stench <Wind color="var(--info)" />breeze
    </span>
    {@render children()}
  </header>
  <CaveMap {session} {view} {advice} />
  <p class={['message', tone]} role="status" aria-label="What happens">{view.message}</p>
  <Pad />
  {#if !canAct}
    <Transport
      {playback}
      label="Move"
      at={cursor}
      end={game.moves.length}
      speeds={SPEEDS}
      unit="moves"
      buttons={[
        { icon: ChevronLeft, label: 'Previous move', onclick: () => playback.step(-1) },
        { icon: ChevronRight, label: 'Next move', onclick: () => playback.step(1) },
      ]}
    >
      <p class="muted">{isThinking ? 'Thinking…' : `Move ${cursor} of ${game.moves.length}`}</p>
    </Transport>
  {:else if !isAtEnd}
    <footer>
      <p class="muted">You are looking back at move {cursor}. It is not undone.</p>
      <button class="primary" onclick={() => playback.seek(Infinity)}>Back to the game</button>
    </footer>
  {/if}
</Stage>

<style>
  header {
    gap: 0.125rem;
    padding-right: 0.375rem;
    container-type: inline-size;
  }

  .chip {
    max-width: min(100%, 15rem);
  }

  @container (max-width: 36rem) {
    .legend {
      display: none;
    }
  }

  .message {
    align-content: center;
    min-height: 3.25rem;
    padding: 0.125rem 0.875rem 0.375rem;
    font-weight: 500;
    text-align: center;
  }
</style>
