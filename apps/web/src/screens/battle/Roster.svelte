<script lang="ts">
  import type { RobotState } from '@robotwar/core/internal/replay';
  import { counted } from '@robotwar/core/internal/support';
  import { describeSupplies, shortType, type Timeline } from '@robotwar/core/internal/viewing';
  import Glyph from '../../field/Glyph.svelte';
  import Lives from '../../views/battle/Lives.svelte';
  import { playback } from './live-playback.svelte.ts';
  import type { Scene } from '../../views/battle/scene.ts';

  // Only the rows in view are in the page, so that thousands of robots cost no more than ten.
  const SPARE_ROWS = 3;
  const MOST_QUEUED = 3;
  const LONGEST_TYPE = 26;

  const { timeline, scene }: { timeline: Timeline; scene: Scene } = $props();
  let list: HTMLElement;
  let scrolled = $state(0);
  let height = $state(0);
  const selected = $derived(playback.focus.robot);
  const { robots, queue } = $derived(scene);
  const { lineup } = $derived(timeline.recording);
  const { lives, edition } = $derived(timeline.recording.header.rules);
  // The 2025 edition has a third line, for supplies.
  const rowPixels = $derived(edition ? 52 : 40);
  const first = $derived(Math.max(0, Math.floor(scrolled / rowPixels) - SPARE_ROWS));
  const shown = $derived(robots.slice(first, first + height / rowPixels + 2 * SPARE_ROWS + 1));

  $effect(() => {
    if (selected === undefined) return;
    const top = selected * rowPixels;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + rowPixels - height));
  });

  function detailOf(robot: RobotState): string {
    if (robot.status !== 'field') return robot.status === 'queue' ? 'in the queue' : 'out';
    if (robot.loadout) return describeSupplies(robot.loadout);
    const progress = timeline.state.upgradeProgress(robot);
    return progress?.made ? `${progress.made}/${progress.needed} to upgrade` : '';
  }
</script>

<section class="panel" aria-label="Roster">
  <header>
    <h2>Roster</h2>
    <span class="muted small">
      {robots.filter((robot) => robot.lives > 0).length} of {robots.length} alive
    </span>
  </header>
  <div
    class="scrolls"
    bind:this={list}
    bind:clientHeight={height}
    onscroll={() => (scrolled = list.scrollTop)}
  >
    <ol style:height="{robots.length * rowPixels}px" style:padding-top="{first * rowPixels}px">
      {#each shown as robot, row (first + row)}
        {const isSelected = $derived(selected === first + row)}
        {const detail = $derived(detailOf(robot))}
        <li style:height="{rowPixels}px">
          <button
            class="quiet {robot.status}"
            aria-pressed={isSelected}
            onclick={() =>
              (playback.focus = playback.focus.select(isSelected ? undefined : first + row))}
          >
            <Glyph type={robot.picture} size={24} />
            <span class="who">
              <span class="clipped">
                <strong>{robot.name}</strong>
                {#if lineup}<em>{lineup.teams[lineup.teamOf[first + row]!]!.name}</em>{/if}
                {#if robot.isHidden}<em>hidden</em>{/if}
                {#if scene.tracked.includes(first + row)}<em>tracked</em>{/if}
              </span>
              {#if robot.loadout}
                <span class="muted clipped" title={robot.type}>
                  {shortType(robot, LONGEST_TYPE)}
                </span>
                <span class="muted clipped" title={detail}>{detail}</span>
              {:else}
                <span class="muted clipped">{robot.type}{detail && ` · ${detail}`}</span>
              {/if}
            </span>
            <span class="muted small">{counted(robot.kills, 'kill')}</span>
            <Lives left={robot.lives} of={lives} />
          </button>
        </li>
      {/each}
    </ol>
  </div>
  <footer role="group" aria-label="Queue">
    <h3 class="small">Queue</h3>
    {#each queue.slice(0, MOST_QUEUED) as index (index)}
      <span class="chip">
        <Glyph type={robots[index]!.picture} size={14} />
        <span class="clipped">{robots[index]!.name}</span>
      </span>
    {:else}
      <span class="muted small">Nobody waits to re-enter</span>
    {/each}
    {#if queue.length > MOST_QUEUED}
      <span class="muted small">+{queue.length - MOST_QUEUED}</span>
    {/if}
  </footer>
</section>

<style>
  section {
    flex: none;
    max-height: 26rem;
  }

  @media (min-width: 56rem) {
    section {
      max-height: 63%;
    }
  }

  button {
    gap: 0.6rem;
    width: 100%;
    height: 100%;
    padding: 0 0.875rem;
    border-width: 0 0 0 3px;
    border-radius: 0;
    text-align: left;
  }

  button:not(.field) :global(svg) {
    opacity: 0.35;
  }

  .out strong {
    color: var(--muted);
    text-decoration: line-through;
  }

  .who {
    display: grid;
    flex: 1;
    font-size: 0.75rem;
    font-weight: 400;
    line-height: 1.2;
  }

  strong {
    font-size: 0.875rem;
  }

  em {
    margin-left: 0.2rem;
    color: var(--info);
  }

  footer {
    flex-wrap: nowrap;
    justify-content: start;
    min-height: 2.5rem;
  }

  .chip {
    min-width: 0;
  }
</style>
