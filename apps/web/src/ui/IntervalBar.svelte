<!-- A share from 0 to 1 as a bar, with its interval as a whisker. -->
<script lang="ts">
  import type { Interval } from '@robotwar/core/internal/support';

  interface Props {
    share: number;
    interval: Interval;
    colour: string;
    /** The share at the right-hand end. */
    most?: number;
  }

  const { share, interval, colour, most = 1 }: Props = $props();
  const across = (value: number) => `${(100 * value) / most}%`;
</script>

<div class="track" aria-hidden="true">
  <div class="bar" style:width={across(share)} style:background={colour}></div>
  <div
    class="whisker"
    style:left={across(interval.low)}
    style:width={across(interval.high - interval.low)}
  ></div>
</div>

<style>
  .track {
    position: relative;
    height: 1.5rem;
    border-radius: 0.3rem;
    background: var(--raised);
  }

  .bar,
  .whisker {
    position: absolute;
    transition: 0.12s linear;
    transition-property: left, width;
  }

  .bar {
    height: 100%;
    border-radius: inherit;
    box-shadow: inset 0 0 0 1px #141a2633;
  }

  .whisker {
    inset-block: 0.35rem;
    border: solid var(--text);
    border-width: 0 2px;
    background: linear-gradient(var(--text) 0 0) center / 100% 2px no-repeat;
    filter: drop-shadow(0 0 1px var(--panel));
  }
</style>
