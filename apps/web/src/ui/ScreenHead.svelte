<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, about, children }: { title: string; about: string; children: Snippet } = $props();
</script>

<div class="screen-head">
  <div>
    <h1 class="clipped">{title}</h1>
    <p class="muted small">{about}</p>
  </div>
  <div class="row">{@render children()}</div>
</div>
