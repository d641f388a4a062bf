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
  {#each offered as [action, Icon] (action)}
    <button
      class={{ primary: action === 'forward' }}
      aria-disabled={isIdle}
      onclick={() => viewer.act(action)}
    >
      <Icon />{ACTION_LABELS[action]}
    </button>
  {/each}
</footer>

<style>
  footer {
    justify-content: center;
    padding: 0.75rem 0.5rem;
  }

  button {
    min-height: 2.75rem;
  }

  @media (max-width: 34rem) {
    footer {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }

    footer button {
      flex-direction: column;
      gap: 0;
      padding: 0.3rem 0;
      font-size: 0.8125rem;
    }
  }
</style>
