<!-- The cave as it is known and what is sensed there, above the controls that it is given. -->
<script lang="ts">
  import Fumes from '@lucide/svelte/icons/waves-vertical';
  import Wind from '@lucide/svelte/icons/wind';
  import { counted } from '@robotwar/core/internal/support';
  import type { Advice, GameView } from '@robotwar/wumpus/internal/analysis';
  import { hasPoints } from '@robotwar/wumpus/internal/game';
  import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
  import type { Snippet } from 'svelte';
  import Stage from '../../ui/Stage.svelte';
  import CaveMap from './CaveMap.svelte';

  interface Props {
    session: CaveSession;
    view: GameView;
    score: number;
    /** The agent that plays. */
    agent?: string;
    advice?: Advice;
    leastHeight?: number;
    /** Buttons for the heading. */
    tools: Snippet;
    children: Snippet;
  }

  const { session, view, score, agent, advice, leastHeight, tools, children }: Props = $props();
</script>

<Stage label="Cave" {leastHeight}>
  <header>
    <div class="row facts">
      {#if hasPoints(session.game.rules)}<span class="chip">
          Score <strong>{score}</strong>
        </span>{/if}
      <span class="chip">{counted(view.arrows, 'arrow')}</span>
      {#if agent}<span class="chip" data-testid="player">
          <span class="clipped">{agent}</span>
        </span>{/if}
    </div>
    <span class="legend row small muted" aria-hidden="true">
      <Fumes color="var(--violet)" />stench <Wind color="var(--info)" />breeze
    </span>
    {@render tools()}
  </header>
  <CaveMap {session} {view} {advice} />
  <p class="message {view.outcome}" role="status" aria-label="What happens">{view.message}</p>
  {@render children()}
</Stage>

<style>
  header {
    flex-wrap: nowrap;
    gap: 0.125rem;
    padding-right: 0.375rem;
    container-type: inline-size;
  }

  .facts {
    flex: 1;
    gap: 0.25rem;
    min-width: 0;
  }

  .chip {
    max-width: min(100%, 15rem);
  }

  .legend {
    margin-right: 0.5rem;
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

  .won {
    color: var(--good);
  }

  .died {
    color: var(--danger);
  }
</style>
