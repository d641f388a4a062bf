<!-- A canvas that can be zoomed and panned. It is painted again when state that `paint` read changes. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Point } from '@robotwar/core';
  import { onMount, type Snippet } from 'svelte';
  import { fetched, notices } from '../platform/notices.svelte.ts';
  import { theme } from '../platform/theme.svelte.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { Camera, distance, TAP_SLACK, type Size } from './camera.ts';
  import { Painter } from './painter.ts';
  import type { PanZoom } from './pan-zoom.ts';

  /** What to do with something that has been picked up. Off the field there is no cell. */
  type Drag = (cell: Point | undefined, isDropped: boolean) => void;

  interface Props {
    size: Size;
    label: string;
    paint: (painter: Painter) => void;
    /** The point that a zoomed view keeps in its middle. */
    follow?: Point | undefined;
    ontap: (pixel: Point, camera: Camera) => void;
    /** Without a `Drag`, the pointer pans the field. */
    ongrab?: (pixel: Point, camera: Camera) => Drag | undefined;
    /** Tools to show beside those for zooming. */
    children: Snippet;
  }

  const { size, label, paint, follow, ontap, ongrab, children }: Props = $props();
  const view = $state({ width: 0, height: 0 });
  const camera = $derived(new Camera(size, { ...view }));
  /** Replaced whenever the view has moved. */
  let lens = $state.raw({ zoom: 1 });
  let canvas: HTMLCanvasElement;
  let panZoom: PanZoom | undefined = $state.raw();
  let loading: Promise<void>;
  let drag: Drag | undefined;
  /** Where the pointer went down, until it has dragged something away from there. */
  let tapAt: Point | undefined;

  const pixelOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
  const repaint = () => (lens = { zoom: camera.transform.k });
  const zoomBy = (factor: number) => () => adjust((view) => view.zoomBy(factor));

  export function adjust(change: (view: PanZoom) => void): void {
    void loading.then(() => panZoom && change(panZoom));
  }

  onMount(() => {
    // The first battle need not wait for d3.
    loading = fetched(import('./pan-zoom.ts')).then(
      ({ PanZoom }) => void (panZoom = new PanZoom(canvas, () => !!drag, repaint)),
      notices.complain,
    );
    // A finger on a robot drags it. Anywhere else it scrolls the page.
    canvas.addEventListener('touchmove', (event) => drag && event.preventDefault());
    void document.fonts.ready.then(repaint);
  });

  function press(event: PointerEvent) {
    drag?.(undefined, true);
    tapAt = pixelOf(event);
    drag = event.isPrimary && event.button === 0 ? ongrab?.(tapAt, camera) : undefined;
    if (drag) canvas.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    if (!drag || (tapAt && distance(tapAt, pixelOf(event)) < TAP_SLACK)) return;
    tapAt = undefined;
    drag(camera.cellAt(pixelOf(event)), false);
  }

  function lift(event: PointerEvent) {
    drag?.(!tapAt && event.type === 'pointerup' ? camera.cellAt(pixelOf(event)) : undefined, true);
    drag = undefined;
  }

  $effect(() => {
    if (!lens || view.width === 0) return;
    panZoom?.aim(camera, follow);
    paint(new Painter(canvas.getContext('2d')!, camera, theme.isDark));
  });
</script>

<div
  class="picture"
  role="img"
  aria-label={label}
  style:--shape={Math.max(0.9, Math.min(1.6, size.width / size.height))}
  bind:clientWidth={view.width}
  bind:clientHeight={view.height}
>
  <canvas
    bind:this={canvas}
    style:touch-action={lens.zoom > 1 ? 'none' : 'pan-y'}
    onpointerdown={press}
    onpointermove={move}
    onpointerup={lift}
    onpointercancel={lift}
    onclick={() => tapAt && ontap(tapAt, camera)}
  ></canvas>
</div>
<div class="tools row ruled">
  <div class="own line">{@render children()}</div>
  <div class="line" style:gap="0">
    <IconButton icon={ZoomOut} label="Zoom out" onclick={zoomBy(0.625)} />
    <IconButton icon={ZoomIn} label="Zoom in" onclick={zoomBy(1.6)} />
    <IconButton icon={Maximize} label="Whole field" onclick={zoomBy(0)} />
  </div>
</div>

<style>
  .picture {
    display: grid;
    aspect-ratio: var(--shape);
    contain: size;
  }

  canvas {
    contain: size;
    width: 100%;
    height: 100%;
    cursor: crosshair;
  }

  .tools {
    order: -1;
    gap: 0;
    justify-content: end;
    min-height: 2.875rem;
    padding: 0.25rem 0.375rem 0.25rem 0.875rem;
  }

  .own {
    flex: 1 1 10rem;
  }
</style>
