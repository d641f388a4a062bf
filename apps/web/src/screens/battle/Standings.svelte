<script lang="ts">
  import type { BattleResult } from '@robotwar/core';
  import { counted } from '@robotwar/core/internal/support';
  import { describeLead, describeTeams } from '@robotwar/core/internal/viewing';
  import { playback } from './live-playback.svelte.ts';

  const MOST_LISTED = 100;

  const { result }: { result: BattleResult } = $props();

  const rows = $derived([...result.robots.entries()].sort(([, a], [, b]) => a.rank - b.rank));
  const lead = $derived(describeLead(result));
</script>

<section class="panel rigid" style:max-height="min(28rem, 55dvh)" aria-label="Standings">
  <header><h2>Standings</h2></header>
  {#if lead}<p><strong>{lead}</strong></p>{/if}
  {#if result.teams}<p class="small">{describeTeams(result)}</p>{/if}
  <div class="scrolls">
    <table class="figures small">
      <thead>
        <tr>
          <th>Rank</th><th class="words">Robot</th><th>Lives</th><th>Kills</th><th>Upgrades</th>
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, MOST_LISTED) as [index, { rank, name, type, lives, kills, upgrades }] (index)}
          <tr>
            <td>{rank}</td>
            <td class="words">
              <button
                class="quiet entry"
                aria-pressed={index === playback.focus.robot}
                onclick={() => playback.toggleRobot(index)}
              >
                <strong class="clipped">{name}</strong>
                <span class="muted clipped" title={type}>{type}</span>
              </button>
            </td>
            <td>{lives}</td><td>{kills}</td><td>{upgrades}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if rows.length > MOST_LISTED}<p class="muted small">
        and {counted(rows.length - MOST_LISTED, 'more robot')}
      </p>{/if}
  </div>
</section>

<style>
  p {
    padding: 0.5rem 0.875rem 0;
  }

  td {
    padding-block: 0;
  }

  .entry {
    display: grid;
    gap: 0;
    justify-content: stretch;
    padding: 0.15rem 0.25rem;
    line-height: 1.25;
  }
</style>
