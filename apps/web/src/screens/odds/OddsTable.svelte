<script lang="ts">
  import type { Odds, Scenario } from '@robotwar/core';
  import { chanceInterval, counted } from '@robotwar/core/internal/support';
  import Glyph from '../../field/Glyph.svelte';
  import { lookOf, teamColourOf } from '../../field/looks.ts';
  import { asPercent } from '../../scores/format.ts';
  import IntervalBar from '../../ui/IntervalBar.svelte';

  const MOST_ROWS = 100;
  const AVERAGES = ['kills', 'lives', 'upgrades'] as const;

  const { scenario, odds, measure }: { scenario: Scenario; odds: Odds; measure: 'first' | 'wins' } =
    $props();
  const teams = $derived(
    (odds.teams ?? []).map((team, index) => {
      const robot = { ...team, upgrades: undefined };
      return { robot, type: undefined, colour: teamColourOf(index), ...team[measure] };
    }),
  );
  const robots = $derived(
    odds.robots.map((robot, index) => {
      const { type } = scenario.robots[index]!;
      return { robot, type, colour: lookOf(type).colour, ...robot[measure] };
    }),
  );
  const rows = $derived(
    [teams, robots]
      .flatMap((group) => [...group].sort((a, b) => b.mean - a.mean).slice(0, MOST_ROWS))
      .map((row) => ({ ...row, interval: chanceInterval(row.mean, odds.battles) })),
  );
  const most = $derived(
    Math.ceil(10 * Math.max(...rows.map(({ interval }) => interval.high))) / 10,
  );
  const known = (figure: string) => (odds.battles > 0 ? figure : '–');
</script>

<table>
  <thead class="muted small">
    <tr>
      <th scope="col">Robot</th>
      <th scope="col" class="plot">
        <div><span>0 %</span><span>{Math.round(100 * most)} %</span></div>
      </th>
      <th scope="col" class="figure">Chance</th>
      {#each AVERAGES as average (average)}<th scope="col" class="average">{average}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { robot, type, colour, mean, interval } (`${type} ${robot.name}`)}
      <tr>
        <th scope="row">
          <div class="who">
            {#if type}<Glyph {type} size={24} />{/if}
            <div class="clipped">
              {robot.name}<small class="muted clipped">{type ?? 'team'}</small>
            </div>
          </div>
        </th>
        <td><IntervalBar share={mean} {interval} {most} {colour} /></td>
        <td class="figure">
          <strong>{known(asPercent(mean))}</strong>
          <small class="muted">{(100 * interval.low).toFixed(1)}–{asPercent(interval.high)}</small>
        </td>
        {#each AVERAGES as average (average)}
          <td class="average">{known(robot[average]?.mean.toFixed(2) ?? '')}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if odds.robots.length > MOST_ROWS}
  <p class="padded muted">And {counted(odds.robots.length - MOST_ROWS, 'robot')} behind these.</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    line-height: 1.25;
  }

  th,
  td {
    padding: 0.6rem 0.375rem;
    text-align: left;
  }

  tr > :first-child {
    width: clamp(7.5rem, 20vw, 13rem);
    padding-left: 0.875rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .who,
  .plot div {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }

  .plot div {
    justify-content: space-between;
  }

  .figure,
  .average {
    width: 6.25rem;
    padding-right: 0.875rem;
    text-align: right;
    text-transform: capitalize;
  }

  @media (max-width: 56rem) {
    .average {
      display: none;
    }
  }
</style>
