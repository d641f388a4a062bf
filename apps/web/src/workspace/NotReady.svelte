<!-- Stands in for a screen that needs a scenario, while there is none to use. -->
<script lang="ts">
  import { hasErrors } from '@robotwar/core/internal/support';
  import { route } from '../platform/route.svelte.ts';
  import { workspace } from './workspace.svelte.ts';

  const fix = $derived(hasErrors(workspace.robot.report?.diagnostics ?? []) ? 'robot' : 'scenario');
  const error = $derived(
    (fix === 'robot' ? workspace.robot.report! : workspace.report).diagnostics.find(
      ({ severity }) => severity === 'error',
    ),
  );
</script>

<div class="panel empty">
  {#if workspace.externalBattle || workspace.setup || workspace.robot.isPending}
    <p class="muted">Getting the robots ready…</p>
  {:else}
    <h2>The {fix} has a mistake</h2>
    <p class="muted">{error?.line ? `Line ${error.line}: ` : ''}{error?.message}</p>
    <a class="button primary" href={route.to(fix)}>Fix the {fix}</a>
  {/if}
</div>
