<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Download from '@lucide/svelte/icons/download';
  import { MAX_SEED } from '@robotwar/core/internal/support';
  import { untrack } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Shortcuts from '../../ui/Shortcuts.svelte';
  import WholeNumber from '../../ui/WholeNumber.svelte';
  import ExamplePicker from '../../workspace/ExamplePicker.svelte';
  import NotReady from '../../workspace/NotReady.svelte';
  import { summaryOf } from '../../workspace/summary.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Arena from './Arena.svelte';
  import { battleKeys } from './battle-keys.ts';
  import Log from './Log.svelte';
  import { player } from './player.svelte.ts';
  import Roster from './Roster.svelte';
  import Transport from './Transport.svelte';

  let arena: Arena | undefined = $state();
  const { timeline, scene } = $derived(player);
  const header = $derived(timeline?.recording.header);

  // Before the views are made, so that none starts on a battle that is about to go.
  $effect.pre(() => {
    const source = workspace.externalBattle?.source ?? workspace.setup;
    untrack(() => player.load(source));
  });
  $effect(() => {
    let request = requestAnimationFrame(function frame() {
      player.frame(performance.now());
      request = requestAnimationFrame(frame);
    });
    return () => cancelAnimationFrame(request);
  });
</script>

<div class="screen-head">
  <div>
    <h1 class="clipped">{workspace.externalBattle?.title ?? 'Battle'}</h1>
    <p class="muted small">{header ? summaryOf(header.scenario, header.rules.lives) : '\u00a0'}</p>
  </div>
  <div class="row">
    {#if workspace.externalBattle}
      <span class="muted">Seed {header?.seed}</span>
      <button onclick={() => (workspace.externalBattle = undefined)}>Back to the scenario</button>
    {:else}
      <ExamplePicker />
      <WholeNumber
        label="Seed"
        value={workspace.seed}
        min={0}
        max={MAX_SEED}
        onchange={(seed) => workspace.playSeed(seed)}
      />
      <IconButton icon={Dices} label="New seed" shortcut="r" onclick={() => workspace.playSeed()} />
    {/if}
    <button disabled={!timeline} onclick={() => player.saveReplay()}>
      <Download /><span class="roomy">Save replay</span>
    </button>
    <Shortcuts shortcuts={battleKeys((change) => arena?.adjustView(change))} />
  </div>
</div>

{#if timeline && scene}
  <div class="columns">
    <section class="panel" aria-label="Field">
      <Arena bind:this={arena} {timeline} {scene} />
      <Transport {timeline} {scene} />
    </section>
    <div class="stack">
      <Roster {timeline} {scene} />
      <Log {timeline} {scene} />
    </div>
  </div>
{:else}
  <NotReady />
{/if}
