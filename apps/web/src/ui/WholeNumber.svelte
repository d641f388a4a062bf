<script lang="ts">
  import { isWholeBetween } from '@robotwar/core/internal/model';
  import { withCommas } from '@robotwar/core/internal/support';
  import { notices } from '../platform/notices.svelte.ts';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, onchange }: Props = $props();

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const typed = /^\d+$/.test(input.value.trim()) ? Number(input.value) : NaN;
    notices.settle(label);
    if (isWholeBetween(typed, min, max)) return onchange(typed);
    notices.complain(`${label}: give a whole number from ${min} to ${withCommas(max)}.`, label);
    input.value = String(value);
  }
</script>

<label>
  {label}
  <input
    type="text"
    inputmode="numeric"
    style:width="{max > 1000 ? 5.25 : 3.5}rem"
    {value}
    onchange={commit}
    onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
  />
</label>
