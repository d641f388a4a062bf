<!-- The editor for a robot or an agent, with what the sandbox makes of the code. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { download } from '../platform/download.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { workspace } from '../workspace/workspace.svelte.ts';
  import type { Inspection } from '../workers/inspection.svelte.ts';
  import Editor from './Editor.svelte';
  import { forCode } from './extensions.ts';
  import { typescript } from './typescript.ts';

  interface Props {
    field: 'robot' | 'agent';
    file: string;
    starter: string;
    inspection: Inspection;
  }

  const { field, file, starter, inspection }: Props = $props();
  const code = $derived(workspace.draft[field] ?? starter);
  const problems = $derived(inspection.report?.diagnostics ?? []);
  const status = $derived.by(() => {
    if (inspection.isPending) return 'Checking…';
    if (problems.length === 0) return 'No problems';
    return problems[0]!.severity === 'error' ? 'Does not load' : 'Loads, but faults';
  });
</script>

<section class="panel" aria-label="Code">
  <header>
    <h2>{file}</h2>
    <p class="muted small" role="status" aria-label="Check">{status}</p>
    <IconButton
      icon={RotateCcw}
      label="Back to the starter"
      onclick={() => workspace.replace(field, starter, 'The starter has replaced your code.')}
    />
    <IconButton icon={Download} label="Download {file}" onclick={() => download(file, [code])} />
  </header>
  <Editor
    label="Code of the {field}"
    text={code}
    language={[typescript, forCode]}
    {problems}
    onedit={(text) => workspace.edit({ [field]: text })}
  />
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
