<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { withCommas } from '@robotwar/core/internal/support';
  import type { Timeline } from '@robotwar/core/internal/viewing';
  import Speed from '../../ui/Speed.svelte';
  import Transport from '../../ui/Transport.svelte';
  import { SPEEDS, type Playback } from './playback.svelte.ts';
  import type { Scene } from './scene.ts';

  const MOVES = [
    { move: 'previousKill', icon: SkipBack, label: 'Previous kill', shortcut: 'p' },
    { move: 'previousStep', icon: ChevronLeft, label: 'Previous step', shortcut: '←' },
    { move: 'nextStep', icon: ChevronRight, label: 'Next step', shortcut: '→' },
    { move: 'nextKill', icon: SkipForward, label: 'Next kill', shortcut: 'n' },
  ] as const;

  interface Props {
    playback: Playback;
    timeline: Timeline;
    scene: Scene;
    /** Marks only the kills that have been shown. */
    keepsSuspense?: boolean;
  }

  const { playback, timeline, scene, keepsSuspense = false }: Props = $props();
  const { steps, kills, isWhole } = $derived(playback.recorded);
  const horizon = $derived(keepsSuspense ? scene.position : Infinity);
  const marks = $derived(
    timeline.recording.kills
      .slice(0, kills)
      .filter(({ index }) => index < horizon)
      .map(({ step }) => step),
  );
</script>

<Transport
  timeline={{
    label: 'Timeline, with kills marked',
    value: scene.step,
    max: steps,
    marks,
    alerts: isWhole ? timeline.recording.findings.map(({ step }) => step) : [],
    onseek: (step) => playback.seekStep(step),
  }}
  isPlaying={playback.isPlaying}
  ontoggle={() => playback.toggle()}
  buttons={MOVES.map(({ move, ...button }) => ({ ...button, onclick: () => playback.go(move) }))}
>
  <p data-testid="step">
    Step <strong>{withCommas(scene.step)}</strong>
    <span class="muted">of {withCommas(steps)}{isWhole ? '' : '…'}</span>
  </p>
  <Speed
    bind:value={() => playback.speed, (speed) => (playback.speed = speed)}
    speeds={SPEEDS}
    unit="steps"
  />
</Transport>
