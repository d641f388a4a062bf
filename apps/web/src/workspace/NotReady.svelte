<!-- Stands in for a screen that needs a scenario, while there is none to use. -->
<script lang="ts">
  import { route } from '../platform/route.svelte.ts';
  import { INSPECTORS } from '../workers/inspector.svelte.ts';
  import { lineUp } from './line-up.svelte.ts';
  import { workspace } from './workspace.svelte.ts';

  const culprit = $derived(lineUp.broken ?? lineUp.scenario);
  const report = $derived(
    lineUp.broken ? INSPECTORS.robot.reports.get(culprit.text) : lineUp.report,
  );
  const error = $derived(report?.diagnostics.find(({ severity }) => severity === 'error'));

  function fix() {
    workspace.open(culprit);
    route.go(lineUp.broken ? 'robot' : 'scenario');
  }
</script>

<div class="panel empty">
  {#if workspace.session.battle || lineUp.setup || lineUp.isPending}
    <p class="muted">Getting the robots ready…</p>
  {:else}
    <h2>The {culprit.kind} has a mistake</h2>
    <p class="muted">{culprit.name}{error?.line ? `, line ${error.line}` : ''}: {error?.message}</p>
    <button class="primary" onclick={fix}>Fix the {culprit.kind}</button>
  {/if}
</div>
