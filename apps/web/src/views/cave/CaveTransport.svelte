<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
  import Speed from '../../ui/Speed.svelte';
  import Transport from '../../ui/Transport.svelte';

  /** Moves a second. */
  const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60];

  interface Props {
    session: CaveSession;
    isPlaying: boolean;
    /** Whether the agent has yet to make its moves. */
    isThinking?: boolean;
    ontoggle: () => void;
    onseek: (move: number) => void;
    /** Called whenever the next move is due. */
    ontick: () => void;
  }

  const { session, isPlaying, isThinking = false, ontoggle, onseek, ontick }: Props = $props();
  const { cursor, game } = $derived(session);
  let speed = $state(2);

  $effect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => ontick(), 1000 / speed);
    return () => clearInterval(timer);
  });
</script>

<Transport
  timeline={{ label: 'Move', value: cursor, max: game.moves.length, onseek }}
  {isPlaying}
  {ontoggle}
  buttons={[
    { icon: ChevronLeft, label: 'Previous move', onclick: () => onseek(cursor - 1) },
    { icon: ChevronRight, label: 'Next move', onclick: () => onseek(cursor + 1) },
  ]}
>
  <p class="muted">{isThinking ? 'Thinking…' : `Move ${cursor} of ${game.moves.length}`}</p>
  <Speed bind:value={speed} speeds={SPEEDS} unit="moves" />
</Transport>
