<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import type { Scenario } from '@robotwar/core';
  import { LIMITS } from '@robotwar/core/internal/model';
  import Editor from '../../editor/Editor.svelte';
  import { download } from '../../platform/download.ts';
  import { route } from '../../platform/route.svelte.ts';
  import WholeNumber from '../../ui/WholeNumber.svelte';
  import ExamplePicker from '../../workspace/ExamplePicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Board from './Board.svelte';
  import Palette from './Palette.svelte';
  import { scenarioLanguage } from './scenario-language.ts';

  let brush = $state('RoboCop');
  // While the text has a mistake, the field keeps the last scenario that had none.
  let scenario: Scenario | undefined = $state.raw();
  $effect.pre(() => {
    if (workspace.report.scenario) scenario = workspace.report.scenario;
  });

  function fight() {
    workspace.externalBattle = undefined;
    route.go('battle');
  }
</script>

<div class="screen-head">
  <div>
    <h1>Scenario</h1>
    <p class="muted small">Type the file or arrange the field: each follows the other.</p>
  </div>
  <div class="row">
    <ExamplePicker />
    <WholeNumber
      label="Lives"
      value={workspace.draft.lives}
      min={1}
      max={LIMITS.lives}
      onchange={(lives) => workspace.edit({ lives })}
    />
    <button onclick={() => download('scenario.txt', [workspace.draft.scenario])}>
      <Download />Download
    </button>
    <button class="primary" disabled={!workspace.report.scenario} onclick={fight}>
      <Play />Watch the battle
    </button>
  </div>
</div>

<div class="columns" style:--columns="minmax(0, 2fr) minmax(0, 3fr)">
  <section class="panel" aria-label="Text">
    <header><h2>scenario.txt</h2></header>
    <Editor
      label="Scenario text"
      text={workspace.draft.scenario}
      language={[scenarioLanguage, EditorView.lineWrapping]}
      problems={workspace.robot.isPending ? [] : workspace.report.diagnostics}
      onedit={(text) => workspace.edit({ scenario: text })}
    />
  </section>
  <section class="panel" aria-label="Field">
    {#if scenario}
      <Board {scenario} {brush} />
    {:else}
      <p class="empty muted">The field appears once the text is right.</p>
    {/if}
    <Palette {scenario} bind:brush />
  </section>
</div>
