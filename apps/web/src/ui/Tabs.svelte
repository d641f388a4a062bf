<script lang="ts">
  let { value = $bindable(), tabs }: { value: string; tabs: readonly string[] } = $props();
</script>

{#each tabs as tab (tab)}
  <button class="quiet" aria-pressed={tab === value} onclick={() => (value = tab)}>{tab}</button>
{/each}
