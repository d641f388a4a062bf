<script lang="ts" module>
  import type { Odds } from '@robotwar/core';
  import { tabStore } from '../../platform/storage.ts';
  import { keepResults, readResults } from '../../scores/kept-results.ts';
  import { Job } from '../../workers/job.svelte.ts';

  interface Asked {
    /** A digest of the scenario, its lives and its robots' code. */
    readonly lineUp: string;
    readonly seed: number;
    readonly battles: number;
  }

  // These outlive the screen, so that the battles go on behind another one.
  const job = new Job('odds');
  let asked: Asked | undefined = $state.raw();
  let kept = $state.raw(readResults<Asked & { odds: Odds }>(tabStore, 'odds'));
</script>

<script lang="ts">
  import { oddsExperiment } from '@robotwar/core/internal/contests';
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import { EXAMPLE_WORKS } from '../../documents/examples.ts';
  import { digest } from '../../documents/work.ts';
  import { singleClick } from '../../platform/single-click.ts';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import NotReady from '../../workspace/NotReady.svelte';
  import { summaryOf } from '../../workspace/summary.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import OddsTable from './OddsTable.svelte';

  const SIZES = [1000, 10_000, 100_000, 1_000_000];
  const MEASURES = { first: 'Ranks first', wins: 'Sole survivor' } as const;

  let battles = $state((asked ?? kept.at(-1))?.battles ?? 10_000);
  let measure: keyof typeof MEASURES = $state('first');
  const { setup } = $derived(lineUp);
  const ours = $derived(setup && digest(JSON.stringify({ ...setup, seed: undefined })));
  // Never one scenario's figures beside another's robots. Those of another seed still hold.
  const shown = $derived.by(() => {
    if (job.isRunning && asked?.lineUp === ours) return { ...asked!, odds: job.latest };
    const all = kept.filter((each) => each.lineUp === ours);
    return all.findLast(({ seed }) => seed === setup!.seed) ?? all.at(-1);
  });
  const odds = $derived(shown?.odds);

  $effect(() => {
    if (ours !== undefined && ours !== asked?.lineUp) job.cancel();
  });

  async function toggle() {
    if (job.isRunning) return job.cancel();
    const question = (asked = { lineUp: ours!, seed: setup!.seed, battles });
    const odds = await job.start({ ...setup!, battles });
    if (odds) kept = keepResults(tabStore, 'odds', [...kept, { ...question, odds }]);
  }
</script>

<div class="screen-head">
  <div>
    <h1>Odds</h1>
    {#if setup}
      <p class="muted small">{summaryOf(setup.scenario, setup.lives, lineUp.used)}.</p>
    {/if}
  </div>
  <div class="row">
    <WorkPicker
      label="Scenario"
      kinds={['scenario']}
      builtIn={EXAMPLE_WORKS}
      current={lineUp.scenario}
    />
    <SeedField />
    <select aria-label="Battles" bind:value={battles}>
      {#each SIZES as size (size)}<option value={size}>{counted(size, 'battle')}</option>{/each}
    </select>
    <button class="primary" disabled={!setup} onclick={singleClick(toggle)}>
      {job.isRunning ? 'Cancel' : 'Compute the odds'}
    </button>
  </div>
</div>

{#if setup}
  {const { scenario, seed } = $derived(setup)}
  <section class="panel" aria-label="Chances">
    <header>
      <p role="status" aria-label="Progress" aria-busy={job.isRunning}>
        {#if shown && odds}
          <strong>{counted(odds.battles, 'battle')}</strong>
          <span class="muted">
            {#if odds.battles < shown.battles}
              of {withCommas(shown.battles)} with seed {shown.seed}{job.isRunning
                ? '…'
                : ', cancelled'}
            {:else}
              played with seed {shown.seed}, of {odds.steps.mean.toFixed(1)} steps on average
            {/if}
          </span>
        {:else}
          <span class="muted">
            {job.isRunning ? 'Starting…' : 'No battle played yet: anyone could win.'}
          </span>
        {/if}
      </p>
      <div class="row small" role="group" aria-label="Chance to show">
        {#each ['first', 'wins'] as const as each (each)}
          <button class="quiet" aria-pressed={each === measure} onclick={() => (measure = each)}>
            {MEASURES[each]}
          </button>
        {/each}
      </div>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that it scrolls by keyboard) -->
    <div class="scrolls" tabindex="0" role="group" aria-label="Table">
      {const noOdds = $derived(oddsExperiment({ scenario, seed }))}
      <OddsTable {scenario} {measure} odds={odds ?? noOdds.summarize(noOdds.empty())} />
    </div>
    <footer class="muted small">
      Whiskers are 95 % intervals, which narrow as battles come in. First place counts ties and
      battles that run out of time.
      {#if odds?.faults}
        <strong>{counted(odds.faults, 'turn')} ended in a fault; a battle's log says why.</strong>
      {/if}
    </footer>
  </section>
{:else}
  <NotReady />
{/if}

<style>
  .primary {
    min-width: 10.5rem;
  }
</style>
