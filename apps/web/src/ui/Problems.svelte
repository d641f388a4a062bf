<script lang="ts">
  import type { Diagnostic } from '@robotwar/core';

  const MOST_SHOWN = 50;
  const { problems, onpick }: { problems: readonly Diagnostic[]; onpick: (line: number) => void } =
    $props();
</script>

{#if problems.length > 0}
  <ul class="scrolls small" aria-label="Problems">
    {#each problems.slice(0, MOST_SHOWN) as { severity, line, message, hint }, index (index)}
      <li>
        <button class="quiet" onclick={() => onpick(line ?? 1)}>
          <strong class={severity}>{line ? `Line ${line}` : severity}</strong>
          <span>
            {message}
            {#if hint}<span class="muted">— {hint}</span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 9rem;
    border-top: 1px solid var(--line);
  }

  button {
    gap: 0.75rem;
    align-items: baseline;
    justify-content: start;
    width: 100%;
    padding: 0.45rem 0.875rem;
    border-radius: 0;
    font-weight: 400;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  strong {
    flex: none;
  }

  .error {
    color: var(--danger);
  }
</style>
