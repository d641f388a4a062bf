<!-- A slider over a game's length, with marks at the moments that matter. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    max: number;
    marks?: readonly number[];
    /** Moments that matter more than the marks. */
    alerts?: readonly number[];
    onseek: (value: number) => void;
  }

  const SLOTS = 400;
  const { label, value, max, marks = [], alerts = [], onseek }: Props = $props();
  const slots = $derived([...new Set(marks.map((mark) => Math.round((SLOTS * mark) / max)))]);
</script>

<div class="scrubber" style:--played="{(100 * value) / Math.max(1, max)}%">
  <svg viewBox="0 0 {SLOTS} 1" preserveAspectRatio="none" aria-hidden="true">
    <path d={slots.map((slot) => `M${slot} 0v1`).join('')} vector-effect="non-scaling-stroke" />
  </svg>
  {#each new Set(alerts) as alert (alert)}
    <b aria-hidden="true" style:--at={alert / Math.max(1, max)}>!</b>
  {/each}
  <input
    type="range"
    aria-label={label}
    min="0"
    {max}
    {value}
    oninput={({ currentTarget }) => onseek(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .scrubber {
    position: relative;
    flex: 1 0 100%;
    height: 2rem;
  }

  svg {
    position: absolute;
    inset: 0.25rem 0.5rem auto;
    width: calc(100% - 1rem);
    height: 0.5rem;
    overflow: visible;
    stroke: var(--danger);
    stroke-width: 2;
  }

  b {
    position: absolute;
    left: calc((100% - 1rem) * var(--at));
    width: 1rem;
    border-radius: 0.25rem;
    background: var(--text);
    color: var(--panel);
    font-size: 0.75rem;
    line-height: 0.875rem;
    text-align: center;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    padding-top: 0.5rem;
    background: linear-gradient(to right, var(--accent) var(--played), var(--line) 0) 50% 1.125rem /
      calc(100% - 1rem) 0.25rem no-repeat;
    cursor: pointer;
    appearance: none;
    --thumb: radial-gradient(var(--accent) 45%, var(--text) 52%);
  }

  input::-webkit-slider-thumb {
    width: 1rem;
    height: 1rem;
    border-radius: 50%;
    background: var(--thumb);
    appearance: none;
  }

  input::-moz-range-thumb {
    border: 0;
    border-radius: 50%;
    background: var(--thumb);
  }
</style>
