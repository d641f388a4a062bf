<!-- What to place: walls, the user's own types, and the built-in ones of one edition at a time. -->
<script lang="ts">
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import type { Scenario } from '@robotwar/core';
  import { BUILT_IN_UPGRADES, CLASSIC_TYPES } from '@robotwar/core/internal/robots';
  import Glyph from '../../field/Glyph.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';

  const EDITIONS = {
    Classic: Object.keys(CLASSIC_TYPES),
    '2025': ['GenericRobot', ...Object.keys(BUILT_IN_UPGRADES)],
  };

  interface Props {
    scenario: Scenario | undefined;
    /** The type to place. Without one, the pointer paints walls. */
    brush: string | undefined;
  }

  let { scenario, brush = $bindable() }: Props = $props();
  // It follows the scenario's first robot, until the user picks another.
  const firstIs2025 = $derived(EDITIONS['2025'].includes(scenario?.robots[0]?.type ?? ''));
  let edition: keyof typeof EDITIONS = $derived(firstIs2025 ? '2025' : 'Classic');
  const types = $derived([...new Set([...Object.keys(lineUp.standIns), ...EDITIONS[edition]])]);

  $effect(() => {
    if (brush && !types.includes(brush)) brush = EDITIONS[edition][0]!;
  });
</script>

<footer class="small" role="group" aria-label="Type to place">
  <div class="row">
    <p class="muted">
      {brush
        ? 'Pick a type, then click an empty cell to place it.'
        : 'Click or drag to paint a wall. Click a wall to remove it.'}
    </p>
    {#each ['Classic', '2025'] as const as each (each)}
      <button class="quiet" aria-pressed={each === edition} onclick={() => (edition = each)}>
        {each} types
      </button>
    {/each}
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

  .row {
    width: 100%;
  }

  p {
    flex: auto;
  }
</style>
