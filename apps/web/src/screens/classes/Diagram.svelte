<script lang="ts">
  import Glyph from '../../field/Glyph.svelte';
  import { lineageOf, type Family } from './hierarchy.ts';
  import { layOut } from './layout.ts';

  const MEANINGS = { inherits: 'inherits from', upgrades: 'upgrades to, at three kills' };

  let { family, selected = $bindable() }: { family: Family; selected: string } = $props();
  const { width, height, boxes, arrows } = $derived(layOut(family));
  const kinds = $derived(new Set(arrows.map(({ kind }) => kind).sort()));
  const ancestry = $derived(lineageOf(selected));
  let room = $state(Infinity);

  function centre(frame: HTMLElement) {
    frame.scrollLeft = (frame.scrollWidth - Math.min(room, frame.offsetWidth)) / 2;
  }
</script>

<div class="scrolls fills line" bind:offsetWidth={room} {@attach centre}>
  <div class="diagram" style:zoom={Math.max(0.75, Math.min(1, room / width))}>
    <svg {width} {height} aria-hidden="true">
      {#each kinds as kind (kind)}
        <marker id={kind} orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
          <path class={kind} d="M0 0l-9 4.5v-9z" />
        </marker>
      {/each}
      {#each arrows as { kind, from, path } (path)}
        {const lit = $derived(kind === 'inherits' ? ancestry.includes(from) : from === selected)}
        <path class={['arrow', kind, { lit }]} d={path} marker-end="url(#{kind})" />
      {/each}
    </svg>
    {#each boxes as { name, spec, ...box } (name)}
      <button
        class={['small', { abstract: !spec, lit: ancestry.includes(name) }]}
        style:left="{box.x}px"
        style:top="{box.y}px"
        style:width="{box.width}px"
        style:height="{box.height}px"
        aria-pressed={name === selected}
        onclick={() => (selected = name)}
      >
        {#if spec}<Glyph type={name} size={20} />{/if}{name}
      </button>
    {/each}
  </div>
</div>
<footer class="muted small">
  {#each kinds as kind (kind)}
    <svg width="40" height="12" aria-hidden="true">
      <path class="arrow lit {kind}" d="M0 6h38" marker-end="url(#{kind})" />
    </svg>
    <span>{MEANINGS[kind]}</span>
  {/each}
  <em style:margin-left="auto">Abstract classes are in italics.</em>
</footer>

<style>
  .diagram {
    position: relative;
    display: flex;
    margin: auto;
  }

  button {
    position: absolute;
    padding: 0;
    translate: -50% -50%;
  }

  .abstract {
    font-style: italic;
  }

  .abstract[aria-pressed='false'] {
    background: var(--raised);
  }

  .lit[aria-pressed='false'] {
    border-color: var(--info);
  }

  .inherits {
    fill: var(--panel);
    stroke: var(--line-strong);
  }

  .inherits.lit {
    stroke: var(--info);
  }

  .upgrades {
    fill: var(--accent-text);
    stroke: var(--accent-text);
  }

  .arrow {
    fill: none;
    opacity: 0.65;
  }

  .arrow.upgrades {
    stroke-dasharray: 5 4;
  }

  .arrow.lit {
    opacity: 1;
    stroke-width: 2;
  }
</style>
