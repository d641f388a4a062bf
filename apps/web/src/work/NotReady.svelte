<!-- Stands in for a screen that needs a scenario, while there is none to use. -->
<script lang="ts">
  import { hasErrors } from '@robotwar/core/internal/support';
  import { route } from '../shell/route.svelte.ts';
  import { work } from './work.svelte.ts';

  const fix = $derived(hasErrors(work.robot.report?.diagnostics ?? []) ? 'robot' : 'scenario');
  const error = $derived(
    (fix === 'robot' ? work.robot.report! : work.report).diagnostics.find(
      ({ severity }) => severity === 'error',
    ),
  );
</script>

<div class="panel empty">
  {#if work.exhibit || work.setup || work.robot.isPending}
    <p class="muted">Getting the robots ready…</p>
  {:else}
    <h2>The {fix} has a mistake</h2>
    <p class="muted">{error?.line ? `Line ${error.line}: ` : ''}{error?.message}</p>
    <a class="button primary" href={route.to(fix)}>Fix the {fix}</a>
  {/if}
</div>
