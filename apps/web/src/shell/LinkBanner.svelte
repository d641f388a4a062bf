<script lang="ts">
  import { workspace } from '../workspace/workspace.svelte.ts';
  import { fragmentOf, route } from '../platform/route.svelte.ts';
</script>

{#if workspace.isFromLink}
  <div class="screen-head small">
    <p>
      <strong>Opened from a link{workspace.isEdited ? ', with your changes' : ''}.</strong>
      Your own drafts are kept apart.
    </p>
    <div class="row">
      {#if workspace.isEdited}
        <button onclick={() => workspace.discardEdits()}>Discard my changes</button>
      {/if}
      <a class="button" href={fragmentOf(route.screen, undefined)}>Back to my drafts</a>
    </div>
  </div>
{/if}

<style>
  .screen-head {
    padding: 0.3rem 0.3rem 0.3rem 0.875rem;
    border-radius: 0.75rem;
    background: var(--accent-wash);
  }
</style>
