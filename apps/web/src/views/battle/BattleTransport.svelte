<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { withCommas } from '@robotwar/core/internal/support';
  import type { Timeline } from '@robotwar/core/internal/viewing';
  import Transport from '../../ui/Transport.svelte';
  import { SPEEDS, type Playback } from './playback.svelte.ts';
  import type { Scene } from './scene.ts';

  const MOVES = [
    { move: 'previousKill', icon: SkipBack, label: 'Previous kill', shortcut: 'p' },
    { move: 'previousStep', icon: ChevronLeft, label: 'Previous step', shortcut: '←' },
    { move: 'nextStep', icon: ChevronRight, label: 'Next step', shortcut: '→' },
    { move: 'nextKill', icon: SkipForward, label: 'Next kill', shortcut: 'n' },
  ] as const;

  /** With `keepsSuspense`, only the kills that have been shown are marked. */
  type Props = { playback: Playback; scene: Scene; keepsSuspense?: boolean };

  const { playback, scene, keepsSuspense }: Props = $props();
  const { steps, kills, isWhole } = $derived(playback.recorded);
  const horizon = $derived(keepsSuspense ? scene.position : Infinity);
  const marked = $derived(
    scene.recording.kills.slice(0, kills).filter(({ index }) => index < horizon),
  );
</script>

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
