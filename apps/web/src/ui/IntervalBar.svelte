<!-- A share from 0 to 1 as a bar, with its interval as a whisker. -->
<script lang="ts">
  import type { Interval } from '@robotwar/core/internal/support';

  /** `most` is the share at the right-hand end. */
  type Props = Interval & { score: number; colour: string; most?: number };

  const { score, low, high, colour, most = 1 }: Props = $props();
  const across = (value: number) => `${(100 * value) / most}%`;
</script>

<div class="track" aria-hidden="true">
  <div class="bar" style:width={across(score)} style:background={colour}></div>
  <div class="whisker" style:left={across(low)} style:width={across(high - low)}></div>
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
