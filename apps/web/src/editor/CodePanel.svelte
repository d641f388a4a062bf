<!-- The editor for a robot or an agent, with what the sandbox makes of the code. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Diagnostic } from '@robotwar/core';
  import { hasErrors } from '@robotwar/core/internal/support';
  import { downloadWork, type Work } from '../documents/work.ts';
  import { notices } from '../platform/notices.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { INSPECTORS } from '../workers/inspector.svelte.ts';
  import WorkPicker from '../workspace/WorkPicker.svelte';
  import { workspace } from '../workspace/workspace.svelte.ts';
  import Editor from './Editor.svelte';
  import { typescript } from './extensions.ts';
  import { problemList } from './problem-list.ts';
  import { assistance, languageService } from './typing/assistance.ts';

  const TYPING_PAUSE_MS = 500;

  interface Props {
    work: Work;
    starters: readonly Work[];
    /** The starter to go back to from a work that began as none. By default, the first. */
    usual?: Work;
    label: string;
    /** Where the work is open, if not under its kind. */
    place?: string;
    /** From games that this very text has played. */
    faults?: readonly Diagnostic[];
  }

  const { work, starters, usual = starters[0]!, label, place, faults = [] }: Props = $props();

  const { kind, text } = $derived(work);
  const inspector = $derived(INSPECTORS[kind as 'robot' | 'agent']);
  $effect(() => inspector.follow([text]));

  let checked: { text: string; problems: readonly Diagnostic[] } | undefined = $state.raw();
  $effect(() => {
    const asked = text;
    const check = async () =>
      (checked = { text: asked, problems: await languageService.problems(asked) });
    const timer = setTimeout(check, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const report = $derived(inspector.reports.get(text));
  const typeErrors = $derived(checked?.text === text ? checked.problems : []);
  const trial = $derived(report?.diagnostics ?? []);
  const problems = $derived(problemList(text, { trial, faults, typeErrors }));
  const status = $derived.by(() => {
    if (!report) return 'Checking…';
    if (problems.length === 0) return 'No problems';
    return hasErrors(problems) ? 'Does not load' : 'Loads, with warnings';
  });

  function restart() {
    if (!work.isBuiltIn) notices.tell(`Your code is kept as “${work.name}”.`);
    workspace.open(starters.find(({ id }) => id === (work.origin ?? work.id)) ?? usual, place);
  }
</script>

<section class="panel" aria-label="Code">
  <header>
    <WorkPicker {label} builtIn={starters} current={work} {place} />
    <p class="muted small grows" role="status" aria-label="Check">{status}</p>
    <IconButton icon={RotateCcw} label="Back to the starter" onclick={restart} />
    <IconButton icon={Download} label="Download the code" onclick={() => downloadWork(work)} />
  </header>
  {#key workspace.openings}
    <Editor
      label="Code of the {kind}"
      id={work.id}
      {text}
      language={[typescript, assistance]}
      {problems}
      onedit={(text) => workspace.edit(work, { text }, place)}
    />
  {/key}
  <footer class="muted small">
    <span>It runs in a sandbox. <kbd>Ctrl</kbd> <kbd>Space</kbd> lists what you can write.</span>
    <span><kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.</span>
  </footer>
</section>
