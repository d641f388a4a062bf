<!-- One cell of the cave. Given the coach's belief, it shows its risk. -->
<script lang="ts">
  import Fumes from '@lucide/svelte/icons/waves-vertical';
  import Wind from '@lucide/svelte/icons/wind';
  import type { Mark } from '@robotwar/core';
  import { RULES, type CellBelief } from '@robotwar/wumpus';
  import type { CellView, GameView } from '@robotwar/wumpus/internal/analysis';
  import { cellName, percent } from '@robotwar/wumpus/internal/game';
  import { MARK_PAINTS } from '../../field/looks.ts';
  import Token from './Token.svelte';

  const FACTS = ['visited', 'stench', 'breeze', 'pit', 'wumpus', 'gold'] as const;

  interface Props {
    cell: CellView;
    view: GameView;
    /** What the agent has drawn on it. */
    mark?: Mark;
    belief?: CellBelief;
    isTarget: boolean;
  }

  const { cell, view, mark, belief, isTarget }: Props = $props();
  const name = $derived(cellName(cell, RULES[view.rules]));
  const guess = $derived(cell.visited || view.isRevealed ? undefined : belief);
  const fog = $derived(!view.isRevealed && 'fogged');
  const facts = $derived(FACTS.filter((fact) => cell[fact]).join(', ') || 'not visited');
  const label = $derived(
    `${name}: ${guess?.reason ?? facts}${mark ? `; marked ${mark.text ?? mark.colour ?? ''}` : ''}`,
  );
</script>

<div
  class={['room', guess?.verdict, cell.visited ? 'visited' : fog, { target: isTarget }]}
  style:--risk={guess?.risk ?? 0}
  role="img"
  aria-label={label}
  title={label}
>
  {#if mark}<span class="mark" style:--paint={MARK_PAINTS[mark.colour ?? 'grey']}>
      {mark.text}
    </span>{/if}
  <span class="name">{name}</span>
  <div class="things line">
    {#if cell.pit}<Token kind="pit" />{/if}
    {#if cell.wumpus}<Token kind={view.wumpusIsAlive ? 'wumpus' : 'dead-wumpus'} />{/if}
    {#if cell.gold}<Token kind="gold" />{/if}
    {#if guess && guess.verdict !== 'outside'}
      <strong>{guess.verdict === 'safe' ? 'safe' : percent(guess.risk)}</strong>
    {/if}
  </div>
  {#if cell.stench}<Fumes color="var(--violet)" />{/if}
  {#if cell.breeze}<Wind class="breeze" color="var(--info)" />{/if}
</div>

<style>
  .room {
    position: relative;
    margin: 3%;
    border: 1px solid var(--line);
    border-radius: 9%;
    background: var(--panel);
    container-type: size;
    transition: background-color 0.25s;
  }

  .visited {
    border-color: color-mix(in srgb, var(--accent) 45%, var(--line));
    background: var(--accent-wash);
  }

  .fogged {
    border-color: transparent;
    background: var(--fog);
  }

  .safe {
    background: color-mix(in srgb, var(--info) 22%, var(--panel));
  }

  .risky,
  .deadly {
    background: color-mix(in srgb, #ec6a2c calc(8% + var(--risk) * 55%), var(--panel));
  }

  .mark {
    inset: 0;
    align-content: end;
    overflow: hidden;
    border-radius: inherit;
    background: color-mix(in srgb, var(--paint) 38%, transparent);
    font-size: max(0.6rem, 17cqh);
    font-weight: 700;
    text-align: center;
  }

  .outside {
    opacity: 0.3;
  }

  .target {
    outline: 3px dashed var(--text);
    outline-offset: -3px;
  }

  .room > :global(*) {
    position: absolute;
  }

  .name {
    inset: 4% auto auto 7%;
    font: min(0.75rem, 15cqw) var(--mono);
    opacity: 0.8;
  }

  .things {
    inset: 20%;
    gap: 0;
    justify-content: center;
    font-size: min(1.25rem, 24cqw);
    white-space: nowrap;
  }

  .room > :global(.lucide) {
    bottom: 4%;
    left: 4%;
    width: 23cqw;
    height: 23cqw;
  }

  .room > :global(.breeze) {
    left: 73%;
  }
</style>
