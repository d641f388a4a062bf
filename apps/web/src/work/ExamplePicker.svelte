<script lang="ts">
  import { EXAMPLES } from './examples.ts';
  import { work } from './work.svelte.ts';

  const names = Object.keys(EXAMPLES);
  const current = $derived(
    work.exhibit ? undefined : names.find((name) => EXAMPLES[name] === work.draft.scenario),
  );

  function pick(name: string) {
    const scenario = EXAMPLES[name]!;
    if (current) work.edit({ scenario });
    else work.replace('scenario', scenario, `The example "${name}" has replaced your scenario.`);
  }
</script>

<select aria-label="Example" bind:value={() => current ?? '', pick}>
  <option value="" disabled>Examples…</option>
  {#each names as name (name)}<option value={name}>Example: {name}</option>{/each}
</select>
