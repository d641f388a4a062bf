<!-- A thing in the cave, drawn to fill its box. -->
<script lang="ts">
  const { kind }: { kind: 'player' | 'wumpus' | 'dead-wumpus' | 'pit' | 'gold' } = $props();
</script>

<svg
  class="grows"
  height="100%"
  viewBox="0 0 24 24"
  aria-hidden="true"
  stroke="#141a26"
  stroke-linejoin="round"
>
  {#if kind === 'player'}
    <circle cx="12" cy="12" r="10.5" fill="#56b4e9" />
    <path d="M19.5 12 7 17.5 9.5 12 7 6.5z" fill="#141a26" />
  {:else if kind === 'pit'}
    <ellipse cx="12" cy="12" rx="11" ry="8" fill="#66748f" />
    <ellipse cx="12" cy="13" rx="9" ry="6" fill="#05070b" />
  {:else if kind === 'gold'}
    <path d="M7 4.5h10l5 6L12 21 2 10.5z" fill="#ffc933" />
    <path d="M2 10.5h20M10 4.5l-2 6L12 21l4-10.5-2-6" fill="none" stroke-width="0.6" />
  {:else}
    <path
      d="M3.5 2 8 6h8l4.5-4 .5 9 1 11-4-2-3 2-3-2-3 2-3-2-4 2 1-11z"
      fill={kind === 'wumpus' ? '#d684b3' : '#a9b4c8'}
    />
    <path d="M7.5 14h9l-1.5 3-1.5-2-1.5 2-1.5-2L9 17z" fill="#fff" stroke-width="0.6" />
    {#if kind === 'wumpus'}
      <path d="m7 9.5 3.5 1.3v.7H7zm10 0-3.5 1.3v.7H17z" fill="#141a26" />
    {:else}
      <path d="m7.5 9 3 3m0-3-3 3m6-3 3 3m0-3-3 3" />
    {/if}
  {/if}
</svg>
