<!-- What to place: walls, the user's own types, and the built-in ones of one edition at a time. -->
<script lang="ts">
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import type { Scenario } from '@robotwar/core';
  import { BUILT_IN_UPGRADES, CLASSIC_TYPES } from '@robotwar/core/internal/robots';
  import Glyph from '../../field/Glyph.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';

  const EDITIONS: Record<string, string[]> = {
    'Classic types': Object.keys(CLASSIC_TYPES),
    '2025 types': ['GenericRobot', ...Object.keys(BUILT_IN_UPGRADES)],
  };

  /** `brush` is the type to place. Without one, the pointer paints walls. */
  let { scenario, brush = $bindable() }: { scenario?: Scenario; brush?: string } = $props();
  // It follows the scenario's first robot, until the user picks another.
  const firstIs2025 = $derived(EDITIONS['2025 types']!.includes(scenario?.robots[0]?.type ?? ''));
  let edition = $derived(firstIs2025 ? '2025 types' : 'Classic types');
  const types = $derived([...new Set([...Object.keys(lineUp.standIns), ...EDITIONS[edition]!])]);

  $effect(() => {
    if (brush && !types.includes(brush)) brush = EDITIONS[edition]![0]!;
  });
</script>

<footer class="small" role="group" aria-label="Type to place">
  <div class="row" style:width="100%">
    <p class="muted" style:flex="auto">
      {brush
        ? 'Pick a type, then click an empty cell to place it.'
        : 'Click or drag to paint a wall. Click a wall to remove it.'}
    </p>
    <Tabs tabs={Object.keys(EDITIONS)} bind:value={edition} />
  </div>
  <button aria-pressed={!brush} onclick={() => (brush = undefined)}>
    <BrickWall size={18} />Wall
  </button>
  {#each types as type (type)}
    <button aria-pressed={type === brush} onclick={() => (brush = type)}>
      <Glyph {type} size={18} />{type}
    </button>
  {/each}
</footer>

<style>
  footer {
    justify-content: start;
    padding-block: 0.6rem 0.875rem;
  }
</style>
