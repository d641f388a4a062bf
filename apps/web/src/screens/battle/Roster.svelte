<script lang="ts">
  import type { RobotState } from '@robotwar/core/internal/replay';
  import { counted } from '@robotwar/core/internal/support';
  import { describeSupplies, shortType } from '@robotwar/core/internal/viewing';
  import Glyph from '../../field/Glyph.svelte';
  import Lives from '../../views/battle/Lives.svelte';
  import type { Scene } from '../../views/battle/scene.ts';
  import { playback } from './live-playback.svelte.ts';

  // Only the rows in view are in the page, so that thousands of robots cost no more than ten.
  const SPARE_ROWS = 3;
  const MOST_QUEUED = 3;
  const LONGEST_TYPE = 26;

  const { scene }: { scene: Scene } = $props();
  let list: HTMLElement;
  let scrolled = $state(0);
  let height = $state(0);
  const selected = $derived(playback.focus.robot);
  const { robots, queue, timeline } = $derived(scene);
  const { lineup, header } = $derived(scene.recording);
  const { lives, edition } = $derived(header.rules);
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

<section class="panel rigid" aria-label="Roster">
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
        {const index = $derived(first + row)}
        {const detail = $derived(detailOf(robot))}
        <li style:height="{rowPixels}px">
          <button
            class="quiet entry {robot.status}"
            aria-pressed={index === selected}
            onclick={() => playback.toggleRobot(index)}
          >
            <Glyph type={robot.picture} size={24} />
            <span class="who">
              <span class="clipped">
                <strong>{robot.name}</strong>
                {#if lineup}<em>{lineup.teams[lineup.teamOf[index]!]!.name}</em>{/if}
                {#if robot.isHidden}<em>hidden</em>{/if}
                {#if scene.tracked.includes(index)}<em>tracked</em>{/if}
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
  <footer class="line" role="group" aria-label="Queue">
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
    max-height: 26rem;
  }

  @media (min-width: 56rem) {
    section {
      max-height: 63%;
    }
  }

  button {
    gap: 0.6rem;
    height: 100%;
    padding-block: 0;
    white-space: nowrap;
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
    justify-content: start;
    min-height: 2.5rem;
  }
</style>
