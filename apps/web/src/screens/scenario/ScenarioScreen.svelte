<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Scenario } from '@robotwar/core';
  import { LIMITS } from '@robotwar/core/internal/model';
  import { EXAMPLE_WORKS } from '../../documents/examples.ts';
  import { downloadWork, fileNameOf } from '../../documents/work.ts';
  import Editor from '../../editor/Editor.svelte';
  import { route } from '../../platform/route.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import Stage from '../../ui/Stage.svelte';
  import WholeNumber from '../../ui/WholeNumber.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Board from './Board.svelte';
  import Palette from './Palette.svelte';
  import { scenarioLanguage } from './scenario-language.ts';

  let editor: Editor | undefined = $state();
  let brush: string | undefined = $state('RoboCop');
  const work = $derived(lineUp.scenario);
  // While the text has a mistake, the field keeps the last state of this scenario that had none.
  let last: { scenario: Scenario; opening: number } | undefined = $state.raw();
  const scenario = $derived(last?.opening === workspace.openings ? last.scenario : undefined);
  $effect.pre(() => {
    if (lineUp.report.scenario)
      last = { scenario: lineUp.report.scenario, opening: workspace.openings };
  });

  const setLives = (lives: number) => workspace.edit(work, { lives });

  function fight() {
    workspace.watch();
    route.go('battle');
  }
</script>

<ScreenHead title="Scenario" about="Type the file or arrange the field: each follows the other.">
  <WorkPicker label="Scenario" builtIn={EXAMPLE_WORKS} current={work} />
  <WholeNumber label="Lives" value={lineUp.lives} min={1} max={LIMITS.lives} onchange={setLives} />
  <button onclick={() => downloadWork(work)}><Download />Download</button>
  <button class="primary" disabled={!lineUp.report.scenario} onclick={fight}>
    <Play />Watch the battle
  </button>
</ScreenHead>

<div class="columns" style:--columns="minmax(0, 2fr) minmax(0, 3fr)">
  <section class="panel" aria-label="Text">
    <header>
      <h2 class="clipped">{fileNameOf(work)}</h2>
      <div class="row">
        <IconButton icon={Undo} label="Undo" shortcut="Ctrl+Z" onclick={() => editor?.undoEdit()} />
        <IconButton icon={Redo} label="Redo" shortcut="Ctrl+Y" onclick={() => editor?.redoEdit()} />
      </div>
    </header>
    {#key workspace.openings}
      <Editor
        label="Scenario text"
        bind:this={editor}
        id={work.id}
        text={work.text}
        language={[scenarioLanguage, EditorView.lineWrapping]}
        problems={lineUp.isPending ? [] : lineUp.report.diagnostics}
        onedit={(text) => workspace.edit(work, { text })}
      />
    {/key}
  </section>
  <Stage label="Field">
    {#if scenario}
      {#key workspace.openings}<Board {scenario} {brush} />{/key}
    {:else}
      <p class="empty muted">The field appears once the text is right.</p>
    {/if}
    <Palette {scenario} bind:brush />
  </Stage>
</div>
