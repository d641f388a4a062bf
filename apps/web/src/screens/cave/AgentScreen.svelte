<script lang="ts" module>
  import { Scoring } from '../../scores/scoring.svelte.ts';

  // These outlive the screen.
  const scoring = new Scoring('scoreAgent');
  const picked = $state({ beside: 'cautious', worlds: 1000, view: 'Game' });
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Play from '@lucide/svelte/icons/play';
  import { counted } from '@robotwar/core/internal/support';
  import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
  import { untrack } from 'svelte';
  import { agentOf } from '../../documents/agent-choice.ts';
  import { AGENT_STARTERS } from '../../documents/starters.ts';
  import { versionBefore } from '../../documents/versions.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import { singleClick } from '../../platform/single-click.ts';
  import { formatFor } from '../../scores/format.ts';
  import { INSPECTORS } from '../../workers/inspector.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import AgentScore from './AgentScore.svelte';
  import CavePanel from './CavePanel.svelte';
  import { viewer } from './cave-viewer.svelte.ts';
  import Moves from './Moves.svelte';
  import RulesPicker from './RulesPicker.svelte';

  const SIZES = [200, 1000, 10_000];

  let stage: HTMLElement;

  const work = $derived(workspace.openIn('agent', AGENT_STARTERS));
  const isReady = $derived(!!INSPECTORS.agent.reportOn(work.text)?.types.length);
  const isRunning = $derived(scoring.job.isRunning && scoring.isAbout(work));
  const id = $derived(work.id);

  // No other agent's game is shown beside this one's code.
  $effect.pre(() => {
    const edited = id;
    untrack(
      () => viewer.agent && viewer.agent.work !== edited && viewer.start(workspace.session.cave),
    );
  });

  function show(view: string) {
    picked.view = view;
    stage.scrollIntoView({ block: 'nearest' });
  }

  function watch() {
    viewer.start(workspace.session.cave, agentOf(work));
    show('Game');
  }

  function score() {
    if (isRunning) return scoring.job.cancel();
    const { beside, worlds } = picked;
    const { seed, cave } = workspace.session;
    const rules = cave.rules as typeof viewer.cave.rules;
    const setup = {
      code: work.text,
      earlier: versionBefore(work)?.text,
      beside,
      worlds,
      rules,
      seed,
    };
    void scoring.start(work, `in ${counted(worlds, `${rules} cave`)}`, setup, formatFor(rules));
    show('Score');
  }
</script>

<div class="screen-head">
  <div>
    <h1>Your agent</h1>
    <p class="muted small">It is given percepts, and returns actions.</p>
  </div>
  <div class="row">
    <RulesPicker />
    <button
      onclick={() => {
        viewer.newCave();
        picked.view = 'Game';
      }}
    >
      <Dices /><span class="roomy">New cave</span>
    </button>
    <button disabled={!isReady} onclick={watch}><Play />Watch it play</button>
    <button class="primary" disabled={!isRunning && !isReady} onclick={singleClick(score)}>
      {isRunning ? 'Cancel' : 'Score it'}
    </button>
  </div>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) minmax(31rem, 40%)">
  <CodePanel {work} starter={AGENT_STARTERS[0]!} faults={scoring.faultsIn(work)}>
    <WorkPicker label="Agent" kinds={['agent']} builtIn={AGENT_STARTERS} current={work} />
  </CodePanel>
  <div class="stack" bind:this={stage}>
    <div class="row small">
      {#each ['Game', 'Score'] as view (view)}
        <button
          class="quiet"
          aria-pressed={view === picked.view}
          onclick={() => (picked.view = view)}
        >
          {view}
        </button>
      {/each}
      {#if picked.view === 'Score'}
        <select aria-label="Caves" bind:value={picked.worlds}>
          {#each SIZES as size (size)}<option value={size}>{counted(size, 'cave')}</option>{/each}
        </select>
        <select aria-label="Beside" bind:value={picked.beside}>
          {#each BUILT_IN_AGENTS.keys() as name (name)}<option value={name}>
              beside {name}
            </option>{/each}
        </select>
        <SeedField />
      {/if}
    </div>
    <div class="watch stack fills" hidden={picked.view !== 'Game'}>
      <CavePanel isForAgent />
      <Moves />
    </div>
    {#if picked.view === 'Score'}<AgentScore {scoring} {work} onwatch={() => show('Game')} />{/if}
  </div>
</div>

<style>
  .watch[hidden] {
    display: none;
  }

  @media (min-width: 56rem) {
    .watch {
      display: grid;
      grid-template: minmax(17rem, 7fr) minmax(0, 3fr) / minmax(0, 1fr);
    }
  }
</style>
