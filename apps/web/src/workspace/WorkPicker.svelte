<!-- Chooses among the user's works and the built-in ones, and leads to the open one's versions. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { Kind, Work } from '../documents/work.ts';
  import { fetched } from '../platform/fetched.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { workspace } from './workspace.svelte.ts';

  interface Props {
    label: string;
    kinds: readonly Kind[];
    builtIn: readonly Work[];
    /** The heading under which a built-in one is listed. */
    groupOf?: (work: Work) => string;
    /** Undefined while something else is on show. */
    current: Work | undefined;
    onpick?: (work: Work) => void;
  }

  const {
    label,
    kinds,
    builtIn,
    groupOf = () => 'To start from',
    current,
    onpick = (work) => workspace.open(work),
  }: Props = $props();

  let managing: typeof import('./WorkDialog.svelte') | undefined = $state.raw();
  const groups = $derived(
    [
      ...kinds.map((kind) => ({ title: `Your ${kind}s`, works: workspace.ofKind(kind) })),
      ...[...Map.groupBy(builtIn, groupOf)].map(([title, works]) => ({ title, works })),
    ].filter(({ works }) => works.length > 0),
  );

  const pick = (id: string) =>
    onpick(groups.flatMap(({ works }) => works).find((work) => work.id === id)!);

  async function openDialog() {
    managing = await fetched(import('./WorkDialog.svelte'));
  }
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
  <IconButton icon={History} label="Name and versions" disabled={!current} onclick={openDialog} />
</span>

{#if managing && current}
  <managing.default work={current} {onpick} onclose={() => (managing = undefined)} />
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
