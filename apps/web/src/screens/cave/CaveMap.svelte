<script lang="ts">
  import type { Cell } from '@robotwar/wumpus';
  import type { Advice } from '@robotwar/wumpus/internal/analysis';
  import { viewer } from './cave-viewer.svelte.ts';
  import Room from './Room.svelte';
  import Token from './Token.svelte';

  const START_ANGLES = { right: 0, up: -90, left: 180, down: 90 };

  const { advice }: { advice?: Advice } = $props();
  const { view, rules, session } = $derived(viewer);
  const { width, height, cell } = $derived(view);
  // From the top row down, as they are read.
  const rooms = $derived(view.cells.toSorted((a, b) => b.y - a.y));
  // Turns add up, so that the player never spins the long way round.
  const angle = $derived(
    session.shownRecord.actions.reduce(
      (sum, action) => sum + (action === 'left' ? -90 : action === 'right' ? 90 : 0),
      START_ANGLES[rules.facing],
    ),
  );
  const isAt = (a: Cell, b: Cell | undefined) => a.x === b?.x && a.y === b.y;
  const isOnSomething = $derived(
    rooms.some((room) => isAt(room, cell) && (room.pit || room.wumpus || room.gold)),
  );
</script>

<div class="frame fills" style:--across={width} style:--down={height}>
  <div
    class={['map', { 'open-right': !view.widthIsKnown, 'open-top': !view.heightIsKnown }]}
    role="group"
    aria-label="Map"
  >
    {#each rooms as room (`${room.x} ${room.y}`)}
      <Room
        cell={room}
        belief={advice?.beliefs.cells.find((belief) => isAt(belief, room))}
        isTarget={isAt(room, advice?.target)}
      />
    {/each}
    <div
      class={['player', isOnSomething && 'aside']}
      style:translate="{100 * cell.x}% {-100 * cell.y}%"
    >
      <div style:rotate="{angle}deg"><Token kind="player" /></div>
      {#if view.hasGold}<div class="loot" role="img" aria-label="You carry the gold">
          <Token kind="gold" />
        </div>{/if}
    </div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    place-content: center;
    height: clamp(11rem, 100svh - 29rem, min(48vh, 100vw - 3rem));
    margin: 0.75rem;
    container-type: size;
  }

  .map {
    --cell: min((100cqw - 1rem) / var(--across), (100cqh - 1rem) / var(--down), 9rem);
    position: relative;
    display: grid;
    grid-auto-rows: var(--cell);
    grid-template-columns: repeat(var(--across), var(--cell));
    padding: 0.25rem;
    border: 3px solid var(--line-strong);
    border-radius: 1rem;
  }

  .open-right {
    border-right-color: transparent;
  }

  .open-top {
    border-top-color: transparent;
  }

  .player {
    position: absolute;
    inset: auto auto 0.25rem 0.25rem;
    width: var(--cell);
    height: var(--cell);
    pointer-events: none;
    transition: translate 0.2s;
  }

  .player div {
    position: absolute;
    inset: 22%;
    display: flex;
    transition: 0.2s;
  }

  .player .loot {
    inset: 6% 6% 60% 60%;
  }

  .aside div {
    inset: 3% 3% 63% 63%;
  }
</style>
