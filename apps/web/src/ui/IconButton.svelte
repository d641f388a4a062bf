<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  type Props = HTMLButtonAttributes & { icon: Component; label: string; shortcut?: string };

  const { icon: Icon, label, shortcut, ...attributes }: Props = $props();
  const title = $derived(shortcut ? `${label} (${shortcut})` : label);
</script>

<button class="quiet square" aria-label={label} {title} {...attributes}><Icon /></button>
