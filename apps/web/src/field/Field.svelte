<!-- A canvas that can be zoomed and panned. It is painted again when state that `paint` read changes. -->
<script module lang="ts">
  /** What to do with something that has been picked up. Off the field there is no cell. */
  export interface Drag {
    move(cell: Point | undefined): void;
    drop(cell: Point | undefined): void;
  }
</script>

<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Point } from '@robotwar/core';
  import { untrack, type Snippet } from 'svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { notices } from '../platform/notices.svelte.ts';
  import { theme } from '../platform/theme.svelte.ts';
  import { Camera, distance, type Size } from './camera.ts';
  import { Painter } from './painter.ts';
  import type { PanZoom } from './pan-zoom.ts';

  const TAP_SLACK = 5;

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
    children?: Snippet;
  }

  const { size, label, paint, follow, ontap, ongrab, children }: Props = $props();
  const view = $state({ width: 0, height: 0 });
  const camera = $derived(new Camera(size, { ...view }));
  /** Replaced whenever the view has moved. */
  let lens = $state.raw({ zoom: 1 });
  let painter: Painter | undefined = $state.raw();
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

  function attach(canvas: HTMLCanvasElement) {
    painter = new Painter(
      canvas,
      untrack(() => camera),
    );
    const options = { clickDistance: TAP_SLACK, isPointerTaken: () => !!drag, onchange: repaint };
    // The first battle need not wait for d3.
    loading = import('./pan-zoom.ts').then(
      ({ PanZoom }) => void (panZoom = new PanZoom(canvas, options)),
      () => notices.complain('Zooming could not be loaded. Check your connection, and reload.'),
    );
    // A finger on a robot drags it. Anywhere else it scrolls the page.
    canvas.addEventListener('touchmove', (event) => drag && event.preventDefault(), {
      passive: false,
    });
    void document.fonts.ready.then(repaint);
  }

  function press(event: PointerEvent) {
    drag?.drop(undefined);
    tapAt = pixelOf(event);
    drag = event.isPrimary && event.button === 0 ? ongrab?.(tapAt, camera) : undefined;
    if (drag) (event.target as Element).setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    if (!drag || (tapAt && distance(tapAt, pixelOf(event)) < TAP_SLACK)) return;
    tapAt = undefined;
    drag.move(camera.cellAt(pixelOf(event)));
  }

  function lift(event: PointerEvent) {
    drag?.drop(!tapAt && event.type === 'pointerup' ? camera.cellAt(pixelOf(event)) : undefined);
    drag = undefined;
  }

  $effect(() => {
    if (!painter || !lens || view.width === 0) return;
    panZoom?.aim(camera, follow);
    painter.camera = camera;
    painter.theme = theme.name;
    paint(painter);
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
    class={{ 'holds-touch': lens.zoom > 1 }}
    {@attach attach}
    onpointerdown={press}
    onpointermove={move}
    onpointerup={lift}
    onpointercancel={lift}
    onclick={() => tapAt && ontap(tapAt, camera)}
  ></canvas>
</div>
<div class="tools">
  <div class="own">{@render children?.()}</div>
  <div class="zoom">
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
    touch-action: pan-y;
  }

  .holds-touch {
    touch-action: none;
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    order: -1;
    justify-content: end;
    align-items: center;
    min-height: 2.875rem;
    padding: 0.25rem 0.375rem 0.25rem 0.875rem;
    border-bottom: 1px solid var(--line);
  }

  .zoom {
    display: flex;
  }

  .own {
    display: flex;
    flex: 1 1 10rem;
    gap: 0.5rem;
    align-items: center;
    min-width: 0;
  }
</style>
