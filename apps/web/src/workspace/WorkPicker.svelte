<!-- Chooses among the user's works and the built-in ones, and leads to the open one's versions. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { Kind, Work } from '../documents/work.ts';
  import { fetched, notices } from '../platform/notices.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { workspace } from './workspace.svelte.ts';

  interface Props {
    label: string;
    builtIn: readonly Work[];
    /** Undefined while something else is on show. */
    current: Work | undefined;
    /** By default, that of the built-in ones. */
    kinds?: readonly Kind[];
    /** Where to open it, if not under its kind. */
    place?: string;
    onpick?: (work: Work) => void;
  }

  const open = (work: Work) => workspace.open(work, place);
  const { label, builtIn, current, kinds, place, onpick = open }: Props = $props();

  let managing: typeof import('./WorkDialog.svelte') | undefined = $state.raw();
  const own = $derived((kinds ?? [builtIn[0]!.kind]).flatMap((kind) => workspace.ofKind(kind)));
  const works = $derived([...own, ...builtIn]);

  const groupOf = ({ isBuiltIn, kind, group = 'To start from' }: Work) =>
    isBuiltIn ? group : `Your ${kind}s`;
  const pick = (id: string) => onpick(works.find((work) => work.id === id)!);
  const openDialog = async () =>
    (managing = await fetched(import('./WorkDialog.svelte')).catch(notices.complain));
</script>

<span class="line" style:gap="0">
  <select aria-label={label} bind:value={() => current?.id ?? '', pick}>
    {#if !current}<option value="" disabled>Pick one</option>{/if}
    {#each Map.groupBy(works, groupOf) as [title, group] (title)}
      <optgroup label={title}>
        {#each group as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <IconButton icon={History} label="Name and versions" disabled={!current} onclick={openDialog} />
</span>

{#if managing && current}
  <managing.default work={current} {onpick} onclose={() => (managing = undefined)} />
{/if}

<style>
  select {
    max-width: min(13rem, 30vw);
    text-overflow: ellipsis;
  }
</style>
