<script lang="ts">
  import { describeChassis, upgradePath } from '@robotwar/core/internal/engine';
  import { listed } from '@robotwar/core/internal/support';
  import Editor from '../../editor/Editor.svelte';
  import { typescript } from '../../editor/typescript.ts';
  import Glyph from '../../field/Glyph.svelte';
  import { route } from '../../platform/route.svelte.ts';
  import Diagram from './Diagram.svelte';
  import { HIERARCHY } from './hierarchy.ts';

  let selected = $state('TerminatorRoboCop');
  const { parents, spec, source } = $derived(HIERARCHY.find(({ name }) => name === selected)!);
  const heirs = $derived(HIERARCHY.filter((info) => info.parents.includes(selected)));
</script>

<div class="screen-head">
  <div>
    <h1>Classes</h1>
    <p class="muted small">Drawn from the classes that fight. Pick one to read its code.</p>
  </div>
  <a class="button primary" href={route.to('robot')}>Write your own robot</a>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) minmax(20rem, 34%)">
  <section class="panel" aria-label="Diagram"><Diagram bind:selected /></section>
  <section class="panel" aria-label="Selected class">
    <header>
      <h2 class="row">
        {#if spec}<Glyph type={selected} size={26} />{/if}{selected}
      </h2>
      {#if !spec}<span class="chip">abstract</span>{/if}
    </header>
    <dl class="padded small">
      {#if parents.length > 0}
        <dt>Inherits from</dt>
        <dd>{listed(parents)}</dd>
      {/if}
      {#if heirs.length > 0}
        <dt>Inherited by</dt>
        <dd>{listed(heirs.map(({ name }) => name))}</dd>
      {/if}
      {#if spec}
        {const upgrades = $derived(upgradePath(spec).slice(1))}
        <dt>Abilities</dt>
        <dd>{describeChassis(spec)}</dd>
        <dt>Upgrades to</dt>
        <dd>{upgrades.map(({ name }) => name).join(', then ') || 'nothing further'}</dd>
      {/if}
    </dl>
    {#key selected}<Editor label="Source of {selected}" text={source} language={typescript} />{/key}
  </section>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 1rem;
    border-bottom: 1px solid var(--line);
  }

  dt {
    color: var(--muted);
  }
</style>
