<!-- Picks one of a few amounts, such as "1,000 battles". -->
<script lang="ts">
  import { withCommas } from '@robotwar/core/internal/support';

  type Props = { label: string; value: number; options: readonly number[]; unit: string };

  let { label, value = $bindable(), options, unit }: Props = $props();
</script>

<select aria-label={label} title={label} bind:value>
  {#each options as amount (amount)}<option value={amount}>
      {withCommas(amount)}
      {unit}
    </option>{/each}
</select>
