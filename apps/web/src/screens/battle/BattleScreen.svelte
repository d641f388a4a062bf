<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Download from '@lucide/svelte/icons/download';
  import { MAX_SEED } from '@robotwar/core/internal/support';
  import { untrack } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Shortcuts from '../../ui/Shortcuts.svelte';
  import WholeNumber from '../../ui/WholeNumber.svelte';
  import { EXAMPLE_WORKS } from '../../documents/examples.ts';
  import { singleClick } from '../../platform/single-click.ts';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import NotReady from '../../workspace/NotReady.svelte';
  import { summaryOf } from '../../workspace/summary.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Arena from './Arena.svelte';
  import { battleKeys } from './battle-keys.ts';
  import Log from './Log.svelte';
  import { player } from './player.svelte.ts';
  import Roster from './Roster.svelte';
  import Standings from './Standings.svelte';
  import Transport from './Transport.svelte';

  let arena: Arena | undefined = $state();
  const { timeline, scene } = $derived(player);
  const header = $derived(timeline?.recording.header);

  const external = $derived(workspace.session.battle);
  const replay = $derived(
    external && 'replay' in external.source ? workspace.find(external.source.replay) : undefined,
  );
  const result = $derived(
    scene && player.recorded.isWhole && timeline?.isAtEnd ? timeline.state.result() : undefined,
  );

  // Before the views are made, so that none starts on a battle that is about to go.
  $effect.pre(() => {
    const source = external?.source ?? lineUp.setup;
    untrack(() => player.load(source, external?.focus));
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
    <div class="row">
      <h1 class="clipped">{external?.title ?? 'Battle'}</h1>
      {#if workspace.works.length === 0}<a class="chip" href="#lessons">
          New here? Write your first robot
        </a>{/if}
    </div>
    <p class="muted small">
      {header
        ? summaryOf(header.scenario, header.rules.lives, external ? [] : lineUp.used)
        : '\u00a0'}
    </p>
  </div>
  <div class="row">
    <WorkPicker
      label="Scenario"
      kinds={['scenario', 'replay']}
      builtIn={EXAMPLE_WORKS}
      current={external ? replay : lineUp.scenario}
    />
    {#if external}
      <span class="muted">Seed {header?.seed}</span>
      <button onclick={() => workspace.watch()}>Back to the scenario</button>
    {:else}
      <WholeNumber
        label="Seed"
        value={workspace.session.seed}
        min={0}
        max={MAX_SEED}
        onchange={(seed) => workspace.playSeed(seed)}
      />
      <IconButton icon={Dices} label="New seed" shortcut="r" onclick={() => workspace.playSeed()} />
    {/if}
    <button disabled={!timeline} onclick={singleClick(() => player.saveReplay())}>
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
      {#if result && result.reason !== 'cut-off'}<Standings {result} />{:else}<Roster
          {timeline}
          {scene}
        />{/if}
      <Log {timeline} {scene} />
    </div>
  </div>
{:else if player.failure}
  <div class="panel empty">
    <h2>This battle cannot be shown</h2>
    <p class="muted">{player.failure}</p>
  </div>
{:else}
  <NotReady />
{/if}
