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

<label>
  <span class="roomy">Example</span><select bind:value={() => current ?? '', pick}>
    <option value="" disabled>Pick one</option>
    {#each names as name (name)}<option>{name}</option>{/each}
  </select>
</label>
