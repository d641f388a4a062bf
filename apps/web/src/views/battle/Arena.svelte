<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Point } from '@robotwar/core';
  import { describeCondition, describeOutcome, type Sight } from '@robotwar/core/internal/viewing';
  import type { Camera } from '../../field/camera.ts';
  import Field from '../../field/Field.svelte';
  import Glyph from '../../field/Glyph.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { paintScene, REMEMBERED_STEPS } from './paint-scene.ts';
  import type { Playback } from './playback.svelte.ts';
  import type { Scene } from './scene.ts';

  const ABSENCES = { queue: 'It waits to re-enter', out: 'It has no life left' };

  const { playback, scene }: { playback: Playback; scene: Scene } = $props();
  let field: Field;
  const { focus, clock, result, refusal } = $derived(playback);
  const { robot: selected, isThroughEyes } = $derived(focus);
  const robot = $derived(scene.robots[selected ?? -1]);
  const condition = $derived(robot && describeCondition(scene.robots, selected!));
  const sight = $derived(
    isThroughEyes ? scene.timeline.sightOf(selected!, REMEMBERED_STEPS) : undefined,
  );

  $effect(() => playback.animate());

  export const adjustView: Field['adjust'] = (change) => field.adjust(change);

  function keyTo({ cells, scoutAge, tracked }: Sight): string {
    if (tracked.length > 0) return 'Rings are enemies seen; lines lead to those it tracks';
    const hasSeen = cells.length > 0 || scoutAge !== undefined;
    return hasSeen ? 'Lit cells it has seen; rings are enemies' : 'It has seen nothing';
  }

  function select(pixel: Point, camera: Camera) {
    if (isThroughEyes) return;
    const places = scene.robots.map((each) => (each.status === 'field' ? each : undefined));
    playback.select(camera.pointNear(pixel, places));
  }
</script>

<Field
  bind:this={field}
  size={scene.recording.header.scenario}
  label={sight ? `The field as ${robot?.name} knows it` : 'The field'}
  paint={(painter) => paintScene(painter, scene, playback, sight)}
  follow={selected === undefined ? undefined : scene.placeOf(selected, clock)}
  ontap={select}
>
  <p class="line grows" style:line-height="1.2" role="status" aria-label="Outcome">
    {#if refusal}
      <strong>{refusal}</strong>
    {:else if result}
      <Trophy class="accent" /><strong>{describeOutcome(result)}</strong>
    {:else if robot}
      <Glyph type={robot.picture} />
      <span class="clipped">
        {#if robot.status === 'queue' || robot.status === 'out'}
          <strong>{robot.name} is destroyed</strong>
          <span class="muted small">{ABSENCES[robot.status]}</span>
        {:else if sight}
          <strong>Through {robot.name}'s eyes</strong>
          <span class="muted small">{keyTo(sight)}</span>
        {:else}
          <strong>{robot.name}</strong>
          <span class="muted small">{robot.type}{condition && `: ${condition}`}</span>
        {/if}
      </span>
    {:else}
      <span class="muted small clipped">Select a robot to follow it</span>
    {/if}
  </p>
  <IconButton
    icon={Eye}
    label="Through its eyes"
    shortcut="e"
    aria-pressed={isThroughEyes}
    onclick={() => (playback.focus = focus.toggle('isThroughEyes'))}
  />
</Field>
