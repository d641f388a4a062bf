<script lang="ts">
  import Editor from '../../editor/Editor.svelte';
  import { typescript } from '../../editor/extensions.ts';
  import Glyph from '../../field/Glyph.svelte';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Diagram from './Diagram.svelte';
  import { factsOf } from './facts.ts';
  import { FAMILIES } from './hierarchy.ts';

  let title = $state(FAMILIES[0]!.title);
  const family = $derived(FAMILIES.find((each) => each.title === title)!);
  let selected = $derived(family.first);
  const info = $derived(family.classes.find(({ name }) => name === selected)!);
  const { spec, source } = $derived(info);
</script>

<ScreenHead title="Classes" about="Drawn from the classes that fight. Pick one to read its code.">
  <a class="button primary" href="#robot">Write your own robot</a>
</ScreenHead>

<div class="columns" style:--columns="minmax(0, 1fr) minmax(20rem, 34%)">
  <section class="panel" aria-label="Diagram">
    <header>
      <div class="row small" role="group" aria-label="Family">
        <Tabs tabs={FAMILIES.map((each) => each.title)} bind:value={title} />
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
    <dl class="padded small ruled">
      {#each factsOf(info, family.classes) as [heading, text] (heading)}
        <dt class="muted">{heading}</dt>
        <dd>{text}</dd>
      {/each}
    </dl>
    {#key selected}<Editor label="Source of {selected}" text={source} language={typescript} />{/key}
  </section>
</div>
