<!-- Chooses among the user's works and the built-in ones, and leads to the open one's versions. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { Kind, Work } from '../documents/work.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { workspace } from './workspace.svelte.ts';

  interface Props {
    label: string;
    kinds: readonly Kind[];
    builtIn: readonly Work[];
    /** Undefined while something else is on show. */
    current: Work | undefined;
    onpick?: (work: Work) => void;
  }

  const {
    label,
    kinds,
    builtIn,
    current,
    onpick = (work) => workspace.open(work),
  }: Props = $props();

  let isDialogOpen = $state(false);
  const groups = $derived(
    [
      ...kinds.map((kind) => ({ title: `Your ${kind}s`, works: workspace.ofKind(kind) })),
      { title: 'To start from', works: builtIn },
    ].filter(({ works }) => works.length > 0),
  );

  const pick = (id: string) =>
    onpick(groups.flatMap(({ works }) => works).find((work) => work.id === id)!);
</script>

<span class="picker">
  <select aria-label={label} bind:value={() => current?.id ?? '', pick}>
    {#if !current}<option value="" disabled>Pick one</option>{/if}
    {#each groups as { title, works } (title)}
      <optgroup label={title}>
        {#each works as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <IconButton
    icon={History}
    label="Name and versions"
    disabled={!current}
    onclick={() => (isDialogOpen = true)}
  />
</span>

{#if isDialogOpen && current}
  {#await import('./WorkDialog.svelte') then { default: WorkDialog }}
    <WorkDialog work={current} {onpick} onclose={() => (isDialogOpen = false)} />
  {/await}
{/if}

<style>
  .picker {
    display: inline-flex;
    min-width: 0;
  }

  select {
    max-width: min(13rem, 30vw);
    text-overflow: ellipsis;
  }
</style>
