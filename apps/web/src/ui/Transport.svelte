<!-- The controls of a recorded game: a timeline, play and pause, buttons that step through it, and the speed. -->
<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { ComponentProps, Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import Select from './Select.svelte';

  interface Props {
    playback: { isPlaying: boolean; speed: number; toggle(): void; seek(at: number): void };
    label: string;
    at: number;
    end: number;
    /** Moments that matter, and those that matter more. */
    marks?: readonly number[];
    alerts?: readonly number[];
    speeds: readonly number[];
    /** What is counted, such as "steps". */
    unit: string;
    buttons: ComponentProps<typeof IconButton>[];
    children: Snippet;
  }

  const SLOTS = 400;
  const { playback, label, at, end, marks, alerts, speeds, unit, buttons, children }: Props =
    $props();
  const slots = $derived([...new Set(marks?.map((mark) => Math.round((SLOTS * mark) / end)))]);
</script>

<footer>
  <div class="scrubber" style:--played="{(100 * at) / Math.max(1, end)}%">
    <svg viewBox="0 0 {SLOTS} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={slots.map((slot) => `M${slot} 0v1`).join('')} vector-effect="non-scaling-stroke" />
    </svg>
    {#each new Set(alerts) as alert (alert)}
      <b aria-hidden="true" style:--at={alert / Math.max(1, end)}>!</b>
    {/each}
    <input
      type="range"
      aria-label={label}
      max={end}
      value={at}
      oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    />
  </div>
  <div class="line" style:gap="0.125rem">
    <button class="primary" style:width="6rem" onclick={() => playback.toggle()}>
      {#if playback.isPlaying}<Pause />Pause{:else}<Play />Play{/if}
    </button>
    {#each buttons as button (button.label)}<IconButton {...button} />{/each}
  </div>
  {@render children()}
  <Select label="Speed" bind:value={playback.speed} options={speeds} unit="{unit}/s" />
</footer>

<style>
  footer {
    padding-bottom: 0.6rem;
  }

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
