<script lang="ts">
  import { EXAMPLES } from '../documents/examples.ts';
  import { workspace } from './workspace.svelte.ts';

  const names = Object.keys(EXAMPLES);
  const current = $derived(
    workspace.externalBattle
      ? undefined
      : names.find((name) => EXAMPLES[name] === workspace.draft.scenario),
  );

  function pick(name: string) {
    const scenario = EXAMPLES[name]!;
    if (current) workspace.edit({ scenario });
    else
      workspace.replace('scenario', scenario, `The example "${name}" has replaced your scenario.`);
  }
</script>

<label>
  <span class="roomy">Example</span><select bind:value={() => current ?? '', pick}>
    <option value="" disabled>Pick one</option>
    {#each names as name (name)}<option>{name}</option>{/each}
  </select>
</label>
