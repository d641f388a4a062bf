<script lang="ts" module>
  // These outlive the screen.
  const scoring = new Scoring('caves');
  const picked = $state({ beside: 'cautious', worlds: 1000, view: 'Game' });
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Play from '@lucide/svelte/icons/play';
  import { counted } from '@robotwar/core/internal/support';
  import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
  import { untrack } from 'svelte';
  import { agentOf } from '../../documents/cave.ts';
  import { AGENT_STARTERS } from '../../documents/starters.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import ScoreButton from '../../scores/ScoreButton.svelte';
  import ScoreReport from '../../scores/ScoreReport.svelte';
  import { Scoring } from '../../scores/scoring.svelte.ts';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import Select from '../../ui/Select.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { INSPECTORS } from '../../workers/inspector.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { viewer } from './cave-viewer.svelte.ts';
  import CavePanel from './CavePanel.svelte';
  import Moves from './Moves.svelte';
  import RulesPicker from './RulesPicker.svelte';

  const SIZES = [200, 1000, 10_000];
  const IDLE = 'One cave is luck. “Score it” plays many, beside a built-in agent.';

  let stage: HTMLElement;

  const work = $derived(workspace.openIn('agent', AGENT_STARTERS));
  const isReady = $derived(!!INSPECTORS.agent.reports.get(work.text)?.types.length);
  const id = $derived(work.id);

  // No other agent's game is shown beside this one's code.
  $effect.pre(() => {
    const edited = id;
    untrack(() => viewer.agent && viewer.agent.work !== edited && viewer.start());
  });

  function show(view: string) {
    picked.view = view;
    stage.scrollIntoView({ block: 'nearest' });
  }

  function watch() {
    viewer.start(agentOf(work));
    show('Game');
  }

  function newCave() {
    viewer.newCave();
    picked.view = 'Game';
  }

  function score() {
    const { beside, worlds } = picked;
    const { rules } = viewer.cave;
    const setting = `in ${counted(worlds, `${rules} cave`)}`;
    void scoring.start(work, setting, { beside, caves: { rules, worlds } });
    show('Score');
  }
</script>

<ScreenHead title="Your agent" about="It is given percepts, and returns actions.">
  <RulesPicker />
  <button onclick={newCave}><Dices /><span class="roomy">New cave</span></button>
  <button disabled={!isReady} onclick={watch}><Play />Watch it play</button>
  <ScoreButton job={scoring.jobOf(work)} {work} onstart={score}>Score it</ScoreButton>
</ScreenHead>

<div class="columns" style:--columns="minmax(0, 1fr) minmax(31rem, 45%)">
  <CodePanel label="Agent" {work} starters={AGENT_STARTERS} faults={scoring.faultsIn(work)} />
  <div class="stack" bind:this={stage}>
    <div class="row small">
      <Tabs tabs={['Game', 'Score']} bind:value={picked.view} />
      {#if picked.view === 'Score'}
        <Select label="Caves" bind:value={picked.worlds} options={SIZES} unit="caves" />
        <select aria-label="Beside" bind:value={picked.beside}>
          {#each BUILT_IN_AGENTS as [name] (name)}<option value={name}>beside {name}</option>{/each}
        </select>
        <SeedField />
      {/if}
    </div>
    <div class="watch stack fills" style:display={picked.view === 'Game' ? null : 'none'}>
      <CavePanel isForAgent />
      <Moves />
    </div>
    {#if picked.view === 'Score'}
      <section class="panel fills" aria-label="Score">
        <ScoreReport {scoring} {work} idle={IDLE} onwatch={() => show('Game')} />
      </section>
    {/if}
  </div>
</div>

<style>
  @media (min-width: 56rem) {
    .watch {
      display: grid;
      grid-template: minmax(17rem, 7fr) minmax(0, 3fr) / minmax(0, 1fr);
    }
  }
</style>
