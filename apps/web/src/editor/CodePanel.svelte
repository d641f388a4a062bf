<!-- The editor for a robot or an agent, with what the sandbox makes of the code. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Diagnostic } from '@robotwar/core';
  import { hasErrors } from '@robotwar/core/internal/support';
  import type { Snippet } from 'svelte';
  import { fileNameOf, type Work } from '../documents/work.ts';
  import { download } from '../platform/download.ts';
  import { notices } from '../platform/notices.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { INSPECTORS } from '../workers/inspector.svelte.ts';
  import { workspace } from '../workspace/workspace.svelte.ts';
  import Editor from './Editor.svelte';
  import { forCode } from './extensions.ts';
  import { typescript } from './typescript.ts';

  interface Props {
    work: Work;
    starter: Work;
    /** Where the work is open, if not under its kind. */
    place?: string;
    /** From games that this very text has played. */
    faults?: readonly Diagnostic[];
    /** The heading. */
    children: Snippet;
  }

  const { work, starter, place, faults = [], children }: Props = $props();

  const { kind, text } = $derived(work);
  const inspector = $derived(INSPECTORS[kind as 'robot' | 'agent']);
  $effect(() => inspector.follow([text]));

  const report = $derived(inspector.reportOn(text));
  const problems = $derived([
    ...(report?.diagnostics ?? []).filter(
      ({ line }) => !faults.some((fault) => fault.line === line),
    ),
    ...faults,
  ]);
  const status = $derived.by(() => {
    if (!report) return 'Checking…';
    if (problems.length === 0) return 'No problems';
    return hasErrors(problems) ? 'Does not load' : 'Loads, with warnings';
  });

  function restart() {
    if (!work.isBuiltIn) notices.tell(`Your code is kept as “${work.name}”.`);
    workspace.open(starter, place);
  }
</script>

<section class="panel" aria-label="Code">
  <header>
    {@render children()}
    <p class="muted small" role="status" aria-label="Check">{status}</p>
    <IconButton icon={RotateCcw} label="Back to the starter" onclick={restart} />
    <IconButton
      icon={Download}
      label="Download the code"
      onclick={() => download(fileNameOf(work), [text])}
    />
  </header>
  {#key workspace.openings}
    <Editor
      label="Code of the {kind}"
      {text}
      language={[typescript, forCode]}
      {problems}
      onedit={(text) => workspace.edit(work, { text }, place)}
    />
  {/key}
  <footer class="muted small">
    <span>It runs in a sandbox; types are not checked.</span>
    <span><kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.</span>
  </footer>
</section>

<style>
  header p {
    flex: 1;
  }
</style>
