<script lang="ts">
  import { RULES_NAMES } from '@robotwar/wumpus/internal/game';
  import { viewer } from './cave-viewer.svelte.ts';
</script>

<label>
  <span class="roomy">Rules</span>
  <select bind:value={() => viewer.cave.rules, (rules) => viewer.changeRules(rules)}>
    {#each RULES_NAMES as name (name)}<option>{name}</option>{/each}
  </select>
</label>
