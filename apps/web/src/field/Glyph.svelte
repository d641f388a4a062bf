<script lang="ts">
  import { INK, LOOK_SIZE, lookOf } from './looks.ts';

  const { type, size = 22 }: { type: string; size?: number } = $props();
  const { colour, body, face } = $derived(lookOf(type));
  const viewBox = `0 0 ${LOOK_SIZE} ${LOOK_SIZE}`;
</script>

<svg class="rigid" width={size} height={size} {viewBox} aria-hidden="true">
  <path d={body} fill={colour} stroke={INK} stroke-linejoin="round" />
  <path d={face} fill={INK} />
</svg>
