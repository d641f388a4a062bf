<script lang="ts">
  import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
  import { expedition } from './expedition.svelte.ts';
</script>

<label>
  <span class="roomy">Rules</span>
  <select bind:value={() => expedition.cave.rules, (rules) => expedition.newCave(rules)}>
    {#each RULES_NAMES as name (name)}<option>{name}</option>{/each}
  </select>
</label>
