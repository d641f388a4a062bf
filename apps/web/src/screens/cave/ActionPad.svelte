<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Hand from '@lucide/svelte/icons/hand';
  import LogOut from '@lucide/svelte/icons/log-out';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { ACTION_LABELS } from '@robotwar/wumpus/internal/game';
  import { viewer } from './cave-viewer.svelte.ts';

  const BUTTONS = [
    ['left', RotateCcw],
    ['forward', ArrowUp],
    ['right', RotateCw],
    ['shoot', Crosshair],
    ['grab', Hand],
    ['climb', LogOut],
  ] as const;

  const offered = $derived(BUTTONS.filter(([action]) => viewer.rules.actions.includes(action)));
  // The buttons keep their places and the focus, so that one tap too many hits nothing else.
  const isIdle = $derived(!viewer.session.canAct || !viewer.session.isAtEnd);
</script>

<footer>
  <div class="line">
    {#each offered as [action, Icon] (action)}
      {const primary = $derived(action === 'forward')}
      <button class={{ primary }} aria-disabled={isIdle} onclick={() => viewer.act(action)}>
        <Icon />{ACTION_LABELS[action]}
      </button>
    {/each}
  </div>
</footer>

<style>
  footer {
    padding: 0.5rem;
    container-type: inline-size;
  }

  button {
    min-height: 2.75rem;
  }

  div {
    gap: 0.4rem;
    justify-content: center;
    width: 100%;
  }

  @container (max-width: 46rem) {
    div {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(max(4.5rem, 14%), 1fr));
    }

    div button {
      flex-direction: column;
      gap: 0;
      padding: 0.3rem 0;
      font-size: 0.8125rem;
    }
  }

  @container (max-width: 30rem) {
    div {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
