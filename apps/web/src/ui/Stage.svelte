<!--
  A panel with a game's picture (the child of class "picture") and its controls, which always fit
  the window together. The picture takes the height that the rest leave; in a low panel they stand
  beside it.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** The height, in rem, below which it would rather make the page scroll. */
    leastHeight?: number;
    children: Snippet;
  }

  const { label, leastHeight = 26, children }: Props = $props();
</script>

<section class="panel stage" aria-label={label} style:--least="{leastHeight}rem">
  <div class="parts">{@render children()}</div>
</section>

<style>
  .parts {
    flex: auto;
    overflow: hidden auto;
  }

  .parts > :global(*) {
    flex: none;
  }

  .parts > :global(.picture) {
    flex: auto;
    width: 100%;
    min-height: 9rem;
  }

  @container stage (max-height: 27rem) and (min-width: 28rem) {
    .parts {
      align-self: end;
      width: 17.5rem;
      border-left: 1px solid var(--line);
    }

    .parts > :global(.picture) {
      position: absolute;
      width: calc(100% - 17.5rem);
      height: 100%;
      left: 0;
    }

    .parts > :global(footer:first-of-type) {
      margin-top: auto;
    }
  }
</style>
