<script lang="ts">
  import type { Odds } from '@robotwar/core';
  import { oddsExperiment } from '@robotwar/core/internal/contests';
  import { chanceInterval, counted, percent } from '@robotwar/core/internal/support';
  import Glyph from '../../field/Glyph.svelte';
  import { badgesOf, lookOf } from '../../field/looks.ts';
  import IntervalBar from '../../ui/IntervalBar.svelte';
  import type { BattleSetup } from '../../workers/robot-tasks.ts';

  const MOST_ROWS = 100;
  const AVERAGES = ['kills', 'lives', 'upgrades'] as const;

  type Props = { setup: BattleSetup; played?: Odds; measure: 'first' | 'wins' };
  type Robot = Odds['robots'][number];
  /** A robot, or a team, which has no upgrades. */
  type Side = Pick<Robot, 'name' | 'first' | 'wins'> & Partial<Robot>;

  const { setup, played, measure }: Props = $props();
  const experiment = $derived(oddsExperiment(setup));
  const odds = $derived(played ?? experiment.summarize(experiment.empty()));

  const rowsOf = (sides: readonly Side[], looks: { type?: string; colour: string }[]) =>
    sides
      .map((side, at) => ({ ...side, ...looks[at]!, ...side[measure] }))
      .map((row) => ({ ...row, ...chanceInterval(row.mean, odds.battles) }))
      .sort((a, b) => b.mean - a.mean)
      .slice(0, MOST_ROWS);
  const looks = $derived(setup.scenario.robots.map(({ type }) => ({ type, ...lookOf(type) })));
  const teams = $derived(rowsOf(odds.teams ?? [], badgesOf(odds.teams)));
  const rows = $derived([...teams, ...rowsOf(odds.robots, looks)]);
  const most = $derived(Math.ceil(10 * Math.max(...rows.map(({ high }) => high))) / 10);
  const known = (figure: string) => (odds.battles > 0 ? figure : '–');
</script>

<table class="figures">
  <thead class="small">
    <tr>
      <th scope="col" class="words who">Robot</th>
      <th scope="col">
        <div class="line spread"><span>0 %</span><span>{Math.round(100 * most)} %</span></div>
      </th>
      <th scope="col" class="figure">Chance</th>
      {#each AVERAGES as average (average)}<th scope="col" class="figure average">
          {average}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, type, colour, low, high, ...row } (`${type} ${name}`)}
      <tr>
        <th scope="row" class="words who">
          <div class="line">
            {#if type}<Glyph {type} size={24} />{/if}
            <div class="clipped">{name}<small class="muted clipped">{type ?? 'team'}</small></div>
          </div>
        </th>
        <td><IntervalBar score={row.mean} {low} {high} {most} {colour} /></td>
        <td class="figure">
          <strong>{known(percent(row.mean))}</strong>
          <small class="muted">{(100 * low).toFixed(1)}–{percent(high)}</small>
        </td>
        {#each AVERAGES as average (average)}
          <td class="figure average">{known(row[average]?.mean.toFixed(2) ?? '')}</td>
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
    table-layout: fixed;
    line-height: 1.25;
  }

  table :is(th, td) {
    padding-block: 0.6rem;
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 400;
  }

  .who {
    width: clamp(7.5rem, 20vw, 13rem);
    padding-left: 0.875rem;
  }

  .figure {
    width: 6.25rem;
    padding-right: 0.875rem;
    text-transform: capitalize;
  }

  @media (max-width: 56rem) {
    .average {
      display: none;
    }
  }
</style>
