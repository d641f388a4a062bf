<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Play from '@lucide/svelte/icons/play';
  import { agentStarter } from '@robotwar/sandbox/starters';
  import CodePanel from '../../editor/CodePanel.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { AGENT_FILE } from '../../workers/code-report.ts';
  import { Inspection } from '../../workers/inspection.svelte.ts';
  import CavePanel from './CavePanel.svelte';
  import { viewer } from './cave-viewer.svelte.ts';
  import Moves from './Moves.svelte';
  import RulesPicker from './RulesPicker.svelte';

  const STARTER = agentStarter('Mine');
  const code = $derived(workspace.draft.agent ?? STARTER);
  const inspection = new Inspection('inspectAgent', () => code);
  $effect(() => inspection.follow());
  let stage: HTMLElement;

  function watch() {
    viewer.start(viewer.cave, { code });
    stage.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="screen-head">
  <div>
    <h1>Your agent</h1>
    <p class="muted small">It is given percepts, and returns actions.</p>
  </div>
  <div class="row">
    <RulesPicker />
    <button onclick={() => viewer.newCave()}>
      <Dices /><span class="roomy">New cave</span>
    </button>
    <button
      class="primary"
      disabled={inspection.isPending || !inspection.report?.types.length}
      onclick={watch}
    >
      <Play />Watch it play
    </button>
  </div>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) minmax(24rem, 36%)">
  <CodePanel field="agent" file={AGENT_FILE} starter={STARTER} {inspection} />
  <div class="watch stack" bind:this={stage}>
    <CavePanel isForAgent />
    <Moves />
  </div>
</div>

<style>
  @media (min-width: 56rem) {
    .watch {
      display: grid;
      grid-template: minmax(0, 7fr) minmax(0, 3fr) / minmax(0, 1fr);
    }
  }
</style>
