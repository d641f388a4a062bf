<script lang="ts" module>
  /** `lineUp` is a digest of the scenario, its lives and its robots' code. */
  type Asked = { lineUp: string; seed: number; battles: number };

  // These outlive the screen, so that the battles go on behind another one.
  const job = new Job('odds');
  let asked: Asked | undefined = $state.raw();
  let kept = $state.raw(readResults<Asked & { odds: Odds }>(tabStore, 'odds'));
</script>

<script lang="ts">
  import type { Odds } from '@robotwar/core';
  import { counted, withCommas } from '@robotwar/core/internal/support';
  import { EXAMPLE_WORKS } from '../../documents/examples.ts';
  import { digest } from '../../documents/work.ts';
  import { singleClick } from '../../platform/input.ts';
  import { tabStore } from '../../platform/storage.ts';
  import { keepResults, readResults } from '../../scores/kept-results.ts';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import Select from '../../ui/Select.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { Job } from '../../workers/job.svelte.ts';
  import { lineUp, summaryOf } from '../../workspace/line-up.svelte.ts';
  import NotReady from '../../workspace/NotReady.svelte';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import OddsTable from './OddsTable.svelte';

  const SIZES = [1000, 10_000, 100_000, 1_000_000];
  const MEASURES = ['Ranks first', 'Sole survivor'];

  let battles = $state((asked ?? kept.at(-1))?.battles ?? 10_000);
  let tab = $state(MEASURES[0]!);
  const measure = $derived(tab === MEASURES[0] ? 'first' : 'wins');
  const { setup } = $derived(lineUp);
  const about = $derived(setup ? `${summaryOf(setup.scenario, setup.lives, lineUp.used)}.` : '');
  const ours = $derived(setup && digest(JSON.stringify({ ...setup, seed: undefined })));
  // Never one scenario's figures beside another's robots. Those of another seed still hold.
  const shown = $derived.by(() => {
    if (job.isRunning && asked?.lineUp === ours) return { ...asked!, odds: job.latest };
    const all = kept.filter((each) => each.lineUp === ours);
    return all.findLast(({ seed }) => seed === setup!.seed) ?? all.at(-1);
  });
  const odds = $derived(shown?.odds);
  const status = $derived.by(() => {
    if (!odds) return job.isRunning ? 'Starting…' : 'No battle played yet: anyone could win.';
    const { seed, battles } = shown!;
    if (odds.battles === battles)
      return `played with seed ${seed}, of ${odds.steps.mean.toFixed(1)} steps on average`;
    return `of ${withCommas(battles)} with seed ${seed}${job.isRunning ? '…' : ', cancelled'}`;
  });

  $effect(() => {
    if (ours !== undefined && ours !== asked?.lineUp) job.cancel();
  });

  async function toggle() {
    if (job.isRunning) return job.cancel();
    job.clear();
    const question = (asked = { lineUp: ours!, seed: setup!.seed, battles });
    const odds = await job.start({ ...setup!, battles });
    if (odds) kept = keepResults(tabStore, 'odds', [...kept, { ...question, odds }]);
  }
</script>

<ScreenHead title="Odds" {about}>
  <WorkPicker label="Scenario" builtIn={EXAMPLE_WORKS} current={lineUp.scenario} />
  <SeedField />
  <Select label="Battles" bind:value={battles} options={SIZES} unit="battles" />
  <button class="primary" style:min-width="10.5rem" disabled={!setup} onclick={singleClick(toggle)}>
    {job.isRunning ? 'Cancel' : 'Compute the odds'}
  </button>
</ScreenHead>

{#if setup}
  <section class="panel" aria-label="Chances">
    <header>
      <p role="status" aria-label="Progress" aria-busy={job.isRunning}>
        {#if odds}<strong>{counted(odds.battles, 'battle')}</strong>{/if}
        <span class="muted">{status}</span>
      </p>
      <div class="row small" role="group" aria-label="Chance to show">
        <Tabs tabs={MEASURES} bind:value={tab} />
      </div>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that it scrolls by keyboard) -->
    <div class="scrolls" tabindex="0" role="group" aria-label="Table">
      <OddsTable {setup} {measure} played={odds} />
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
