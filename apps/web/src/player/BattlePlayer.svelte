<script lang="ts">
  import { describeEvent, describeLead, NOTABLE_TYPES } from '@robotwar/core/internal/viewing';
  import Glyph from '../field/Glyph.svelte';
  import BattleStage from '../views/battle/BattleStage.svelte';
  import Lives from '../views/battle/Lives.svelte';
  import type { Playback } from '../views/battle/playback.svelte.ts';

  const MOST_LISTED = 100;
  const RECENT_EVENTS = 20;
  /** These are told before whatever else happened in their step. */
  const WEIGHTY = ['kill', 'self-destruct', 'fault'];

  const { playback }: { playback: Playback } = $props();
  const scene = $derived(playback.scene!);
  const { timeline, recording } = $derived(scene);
  const { result, focus } = $derived(playback);

  const news = $derived.by(() => {
    const lead = result && result.reason !== 'cut-off' && describeLead(result);
    if (lead) return lead;
    if (scene.step === 0) return 'The robots are in their places.';
    const types = NOTABLE_TYPES.filter((type) => type !== 'end');
    const recent = timeline.latestEvents(RECENT_EVENTS, { types });
    const last = recent.at(-1);
    if (!last?.step) return 'The robots look for each other.';
    const weighty = recent.filter(({ event }) => WEIGHTY.includes(event.type));
    const { step, event } = weighty.findLast(({ step }) => step === last.step) ?? last;
    return `Step ${step}: ${describeEvent(event, recording.header.scenario)}`;
  });
</script>

<BattleStage label="Battle" {playback} {scene} keepsSuspense>
  <ul class="row" aria-label="Robots">
    {#each scene.robots.slice(0, MOST_LISTED) as robot, index (index)}
      <li class="line">
        <button
          class="quiet grows"
          title={robot.type}
          aria-pressed={focus.robot === index}
          onclick={() => playback.toggleRobot(index)}
        >
          <Glyph type={robot.picture} />
          <span class="clipped">{robot.name}</span>
          <Lives left={robot.lives} of={recording.header.rules.lives} />
        </button>
      </li>
    {/each}
    {#if scene.robots.length > MOST_LISTED}
      <li class="muted">and {scene.robots.length - MOST_LISTED} more</li>
    {/if}
  </ul>
  <p role="status" aria-label="What happens" aria-live={playback.isPlaying ? 'off' : 'polite'}>
    {news}
  </p>
</BattleStage>

<style>
  ul {
    gap: 0 0.25rem;
    justify-content: center;
    max-height: 5.5rem;
    padding: 0.25rem 0.5rem 0;
    overflow-y: auto;
  }

  /* Two lines high whatever it says, so that the field stands still. */
  p {
    align-content: safe center;
    height: 3.25rem;
    padding: 0 0.875rem;
    overflow-y: auto;
    text-align: center;
  }
</style>
