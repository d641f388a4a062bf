<script lang="ts">
  import type { Snippet } from 'svelte';

  /** With `roomy`, a phone leaves the words out. `badge` stands beside the title. */
  type Props = {
    title: string;
    about: string;
    roomy?: boolean;
    badge?: Snippet;
    children: Snippet;
  };

  const { title, about, roomy, badge, children }: Props = $props();
</script>

<div class="screen-head">
  <div class={{ roomy }}>
    <div class="row">
      <h1 class="clipped">{title}</h1>
      {@render badge?.()}
    </div>
    <p class="muted small">{about}</p>
  </div>
  <div class="row">{@render children()}</div>
</div>
