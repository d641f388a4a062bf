<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import { EXAMPLE_WORKS } from '../../documents/examples.ts';
  import { singleClick } from '../../platform/input.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import Shortcuts from '../../ui/Shortcuts.svelte';
  import BattleStage from '../../views/battle/BattleStage.svelte';
  import { lineUp, summaryOf } from '../../workspace/line-up.svelte.ts';
  import NotReady from '../../workspace/NotReady.svelte';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Findings from './Findings.svelte';
  import { playback } from './live-playback.svelte.ts';
  import Log from './Log.svelte';
  import Roster from './Roster.svelte';
  import Standings from './Standings.svelte';

  const PAN_PIXELS = 80;

  let stage: BattleStage | undefined = $state();
  const { scene, result, focus } = $derived(playback);
  const header = $derived(scene?.recording.header);
  const external = $derived(workspace.session.battle);
  const replay = $derived(external && 'replay' in external.source ? external.source.replay : '');
  const hasEnded = $derived(result?.reason !== 'cut-off');
  const used = $derived(external ? [] : lineUp.used);
  const about = $derived(header ? summaryOf(header.scenario, header.rules.lives, used) : '\u00a0');
  const isNew = $derived(!external && workspace.works.length === 0);

  const pan = (dx: number, dy: number) => () =>
    stage?.adjustView((view) => view.pan(dx * PAN_PIXELS, dy * PAN_PIXELS));
  const keys = {
    ...playback.keys,
    'Filter the log to it': { f: () => (playback.focus = focus.toggle('isLogFiltered')) },
    'Log every action': { a: () => (playback.focus = focus.toggleLogsEverything()) },
    'Zoom, following the selected robot': {
      z: () => stage?.adjustView((view) => view.cycleZoom()),
    },
    'Pan, with no robot selected': {
      'Shift+ArrowLeft': pan(1, 0),
      'Shift+ArrowUp': pan(0, 1),
      'Shift+ArrowDown': pan(0, -1),
      'Shift+ArrowRight': pan(-1, 0),
    },
    'A new seed': { r: () => workspace.playSeed() },
    'Save the replay': { s: () => playback.saveReplay() },
  };

  // Before the views are made, so that none starts on a battle that is about to go.
  $effect.pre(() => {
    const source = external?.source ?? lineUp.setup;
    untrack(() => playback.load(source, external?.focus));
  });
</script>

<ScreenHead title={external?.title ?? 'Battle'} {about}>
  {#snippet badge()}
    {#if isNew}<a class="chip" href="#lessons">New here? Write your first robot</a>{/if}
  {/snippet}
  <WorkPicker
    label="Scenario"
    kinds={['scenario', 'replay']}
    builtIn={EXAMPLE_WORKS}
    current={external ? workspace.find(replay) : lineUp.scenario}
  />
  {#if external}
    {#if !header?.isTrace}<span class="muted">Seed {header?.seed}</span>{/if}
    <button onclick={() => workspace.watch()}>Back to the scenario</button>
  {:else}
    <SeedField />
    <IconButton icon={Dices} label="New seed" shortcut="r" onclick={() => workspace.playSeed()} />
  {/if}
  <button disabled={!header || header.isTrace} onclick={singleClick(() => playback.saveReplay())}>
    <Download /><span class="roomy">Save replay</span>
  </button>
  <Shortcuts {keys} />
</ScreenHead>

{#if scene}
  <div class="columns">
    <BattleStage label="Field" bind:this={stage} {playback} {scene} />
    <div class="stack">
      {#if header?.isTrace}<Findings {scene} />{/if}
      {#if result && hasEnded}<Standings {result} />{:else}<Roster {scene} />{/if}
      <Log {scene} />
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
