<script lang="ts">
  import Editor from '../../editor/Editor.svelte';
  import { typescript } from '../../editor/typescript.ts';
  import Glyph from '../../field/Glyph.svelte';
  import { fragmentOf } from '../../platform/route.svelte.ts';
  import Diagram from './Diagram.svelte';
  import { factsOf } from './facts.ts';
  import { FAMILIES } from './hierarchy.ts';

  let family = $state.raw(FAMILIES[0]!);
  let selected = $derived(family.first);
  const info = $derived(family.classes.find(({ name }) => name === selected)!);
  const { spec, source } = $derived(info);
</script>

<div class="screen-head">
  <div>
    <h1>Classes</h1>
    <p class="muted small">Drawn from the classes that fight. Pick one to read its code.</p>
  </div>
  <a class="button primary" href={fragmentOf('robot')}>Write your own robot</a>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) minmax(20rem, 34%)">
  <section class="panel" aria-label="Diagram">
    <header>
      <div class="row small" role="group" aria-label="Family">
        {#each FAMILIES as each (each)}
          <button class="quiet" aria-pressed={each === family} onclick={() => (family = each)}>
            {each.title}
          </button>
        {/each}
      </div>
    </header>
    {#key family}<Diagram {family} bind:selected />{/key}
  </section>
  <section class="panel" aria-label="Selected class">
    <header>
      <h2 class="row">
        {#if spec}<Glyph type={selected} size={26} />{/if}{selected}
      </h2>
      {#if !spec}<span class="chip">abstract</span>{/if}
    </header>
    <dl class="padded small">
      {#each factsOf(info, family.classes) as [heading, text] (heading)}
        <dt>{heading}</dt>
        <dd>{text}</dd>
      {/each}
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
