<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Shortcuts from '../../ui/Shortcuts.svelte';
  import Stage from '../../ui/Stage.svelte';
  import { EXAMPLE_WORKS } from '../../documents/examples.ts';
  import { singleClick } from '../../platform/single-click.ts';
  import Arena from '../../views/battle/Arena.svelte';
  import BattleTransport from '../../views/battle/BattleTransport.svelte';
  import { lineUp } from '../../workspace/line-up.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import NotReady from '../../workspace/NotReady.svelte';
  import { summaryOf } from '../../workspace/summary.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { battleKeys } from './battle-keys.ts';
  import Findings from './Findings.svelte';
  import Log from './Log.svelte';
  import { playback } from './live-playback.svelte.ts';
  import Roster from './Roster.svelte';
  import Standings from './Standings.svelte';

  let arena: Arena | undefined = $state();
  const { timeline, scene, result } = $derived(playback);
  const header = $derived(timeline?.recording.header);

  const external = $derived(workspace.session.battle);
  const replay = $derived(
    external && 'replay' in external.source ? workspace.find(external.source.replay) : undefined,
  );

  // Before the views are made, so that none starts on a battle that is about to go.
  $effect.pre(() => {
    const source = external?.source ?? lineUp.setup;
    untrack(() => playback.load(source, external?.focus));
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
      {#if !header?.isTrace}<span class="muted">Seed {header?.seed}</span>{/if}
      <button onclick={() => workspace.watch()}>Back to the scenario</button>
    {:else}
      <SeedField />
      <IconButton icon={Dices} label="New seed" shortcut="r" onclick={() => workspace.playSeed()} />
    {/if}
    <button
      disabled={!timeline || header?.isTrace}
      onclick={singleClick(() => playback.saveReplay())}
    >
      <Download /><span class="roomy">Save replay</span>
    </button>
    <Shortcuts shortcuts={battleKeys((change) => arena?.adjustView(change))} />
  </div>
</div>

{#if timeline && scene}
  <div class="columns">
    <Stage label="Field">
      <Arena bind:this={arena} {playback} {timeline} {scene} />
      <BattleTransport {playback} {timeline} {scene} />
    </Stage>
    <div class="stack">
      {#if header?.isTrace}<Findings {timeline} {scene} />{/if}
      {#if result && result.reason !== 'cut-off'}<Standings {result} />{:else}<Roster
          {timeline}
          {scene}
        />{/if}
      <Log {timeline} {scene} />
    </div>
  </div>
{:else if playback.failure}
  <div class="panel empty">
    <h2>This battle cannot be shown</h2>
    <p class="muted">{playback.failure}</p>
  </div>
{:else}
  <NotReady />
{/if}
