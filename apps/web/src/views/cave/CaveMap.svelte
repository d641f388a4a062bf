<script lang="ts">
  import type { Action, Cell } from '@robotwar/wumpus';
  import type { Advice, GameView } from '@robotwar/wumpus/internal/analysis';
  import type { CaveSession } from '@robotwar/wumpus/internal/viewing';
  import Room from './Room.svelte';
  import Token from './Token.svelte';

  const START_ANGLES = { right: 0, up: -90, left: 180, down: 90 };

  const { session, view, advice }: { session: CaveSession; view: GameView; advice?: Advice } =
    $props();
  const { rules } = $derived(session.game);
  const { width, height, cell } = $derived(view);
  // From the top row down, as they are read.
  const rooms = $derived(view.cells.toSorted((a, b) => b.y - a.y));
  // Turns add up, so that the player never spins the long way round.
  const turns = (side: Action) =>
    session.shownRecord.actions.filter((each) => each === side).length;
  const angle = $derived(START_ANGLES[rules.facing] + 90 * (turns('right') - turns('left')));
  const isAt = (a: Cell, b: Cell | undefined) => a.x === b?.x && a.y === b.y;
  const here = $derived(rooms.find((room) => isAt(room, cell)));
</script>

<div class="picture" style:--across={width} style:--down={height}>
  <div
    class="map"
    style:border-right-color={view.widthIsKnown ? null : 'transparent'}
    style:border-top-color={view.heightIsKnown ? null : 'transparent'}
    role="group"
    aria-label="Map"
  >
    {#each rooms as room (`${room.x} ${room.y}`)}
      <Room
        cell={room}
        {view}
        mark={session.marks.findLast((mark) => isAt(mark, room))}
        belief={advice?.beliefs.cells.find((belief) => isAt(belief, room))}
        isTarget={isAt(room, advice?.target)}
      />
    {/each}
    <div
      class={['player', { aside: here?.pit || here?.wumpus || here?.gold }]}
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
  .picture {
    display: grid;
    place-content: center;
    padding: 0.5rem;
    aspect-ratio: 1.15;
    container-type: size;
  }

  .map {
    --cell: min((100cqw - 1rem) / var(--across), (100cqh - 1rem) / var(--down), 12rem);
    position: relative;
    display: grid;
    grid-auto-rows: var(--cell);
    grid-template-columns: repeat(var(--across), var(--cell));
    padding: 0.25rem;
    border: 3px solid var(--line-strong);
    border-radius: 1rem;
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
