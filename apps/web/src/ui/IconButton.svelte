<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component;
    label: string;
    shortcut?: string;
  }

  const { icon: Icon, label, shortcut, ...attributes }: Props = $props();
</script>

<button
  class="quiet square"
  aria-label={label}
  title={shortcut ? `${label} (${shortcut})` : label}
  {...attributes}
>
  <Icon />
</button>
