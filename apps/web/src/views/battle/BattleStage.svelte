<!-- A battle's field and what is said of it, above the controls for watching it. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Eye from '@lucide/svelte/icons/eye';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Point } from '@robotwar/core';
  import { withCommas } from '@robotwar/core/internal/support';
  import { describeCondition, describeOutcome, type Sight } from '@robotwar/core/internal/viewing';
  import type { Snippet } from 'svelte';
  import type { Camera } from '../../field/camera.ts';
  import Field from '../../field/Field.svelte';
  import Glyph from '../../field/Glyph.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Stage from '../../ui/Stage.svelte';
  import Transport from '../../ui/Transport.svelte';
  import { paintScene, REMEMBERED_STEPS } from './paint-scene.ts';
  import { SPEEDS, type Playback } from './playback.svelte.ts';
  import type { Scene } from './scene.ts';

  const ABSENCES = { queue: 'It waits to re-enter', out: 'It has no life left' };
  const MOVES = [
    { move: 'previousKill', icon: SkipBack, label: 'Previous kill', shortcut: 'p' },
    { move: 'previousStep', icon: ChevronLeft, label: 'Previous step', shortcut: '←' },
    { move: 'nextStep', icon: ChevronRight, label: 'Next step', shortcut: '→' },
    { move: 'nextKill', icon: SkipForward, label: 'Next kill', shortcut: 'n' },
  ] as const;

  interface Props {
    label: string;
    playback: Playback;
    scene: Scene;
    /** Marks only the kills that have been shown. */
    keepsSuspense?: boolean;
    children?: Snippet;
  }

  const { label, playback, scene, keepsSuspense, children }: Props = $props();
  let field: Field;
  const { focus, clock, result, refusal } = $derived(playback);
  const { robot: selected, isThroughEyes } = $derived(focus);
  const robot = $derived(scene.robots[selected ?? -1]);
  const condition = $derived(robot && describeCondition(scene.robots, selected!));
  const sight = $derived(
    isThroughEyes ? scene.timeline.sightOf(selected!, REMEMBERED_STEPS) : undefined,
  );
  const { steps, kills, isWhole } = $derived(playback.recorded);
  const isMarked = ({ index }: { index: number }) => !keepsSuspense || index < scene.position;
  const marked = $derived(scene.recording.kills.slice(0, kills).filter(isMarked));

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

<Stage {label}>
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
  {@render children?.()}
  <Transport
    {playback}
    label="Timeline, with kills marked"
    at={scene.step}
    end={steps}
    marks={marked.map(({ step }) => step)}
    alerts={isWhole ? scene.recording.findings.map(({ step }) => step) : []}
    speeds={SPEEDS}
    unit="steps"
    buttons={MOVES.map(({ move, ...button }) => ({ ...button, onclick: () => playback.go(move) }))}
  >
    <p data-testid="step">
      Step <strong>{withCommas(scene.step)}</strong>
      <span class="muted">of {withCommas(steps)}{isWhole ? '' : '…'}</span>
    </p>
  </Transport>
</Stage>
