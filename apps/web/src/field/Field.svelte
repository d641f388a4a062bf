<!-- A canvas that can be zoomed and panned. It is painted again when state that `paint` read changes. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Point } from '@robotwar/core';
  import type { Snippet } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { theme } from '../platform/theme.svelte.ts';
  import { Camera, type Size } from './camera.ts';
  import { listenForGestures, type Drag } from './gestures.ts';
  import { Painter } from './painter.ts';

  interface Props {
    size: Size;
    label: string;
    paint: (painter: Painter) => void;
    ontap: (pixel: Point, camera: Camera) => void;
    ongrab?: (pixel: Point, camera: Camera) => Drag | undefined;
    /** Tools to show beside those for zooming. */
    children?: Snippet;
  }

  const { size, label, paint, ontap, ongrab, children }: Props = $props();
  const camera = new Camera();
  const view = $state({ width: 0, height: 0 });
  let lens = $state.raw({ zoom: 1 });
  let painter: Painter | undefined = $state.raw();

  /** Lets `change` move the camera, and paints what it then sees. */
  export function adjust(change?: (camera: Camera) => void): void {
    change?.(camera);
    lens = { zoom: camera.zoom };
  }

  function attach(canvas: HTMLCanvasElement) {
    painter = new Painter(canvas, camera);
    listenForGestures(canvas, camera, {
      tap: (pixel) => ontap(pixel, camera),
      grab: (pixel) => ongrab?.(pixel, camera),
      viewChanged: adjust,
    });
    void document.fonts.ready.then(() => adjust());
  }

  $effect(() => {
    if (!painter || !lens || view.width === 0) return;
    camera.frame(size, { ...view });
    painter.theme = theme.name;
    paint(painter);
  });
</script>

<div
  class="field fills"
  role="img"
  aria-label={label}
  style:--shape={Math.max(0.9, Math.min(1.6, size.width / size.height))}
  bind:clientWidth={view.width}
  bind:clientHeight={view.height}
>
  <canvas class={{ 'holds-touch': lens.zoom > 1 || ongrab }} {@attach attach}></canvas>
</div>
<div class="tools">
  <div class="own">{@render children?.()}</div>
  <IconButton icon={ZoomOut} label="Zoom out" onclick={() => adjust(() => camera.zoomBy(0.625))} />
  <IconButton icon={ZoomIn} label="Zoom in" onclick={() => adjust(() => camera.zoomBy(1.6))} />
  <IconButton icon={Maximize} label="Whole field" onclick={() => adjust(() => camera.zoomBy(0))} />
</div>

<style>
  .field {
    position: relative;
    aspect-ratio: var(--shape);
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: crosshair;
    touch-action: pan-y;
  }

  .holds-touch {
    touch-action: none;
  }

  .tools {
    display: flex;
    order: -1;
    align-items: center;
    min-height: 2.875rem;
    padding: 0.25rem 0.375rem 0.25rem 0.875rem;
    border-bottom: 1px solid var(--line);
  }

  .own {
    display: flex;
    flex: 1;
    gap: 0.5rem;
    align-items: center;
    min-width: 0;
  }

  @media (min-width: 56rem) {
    .field {
      aspect-ratio: auto;
    }
  }
</style>
