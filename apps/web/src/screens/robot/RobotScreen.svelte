<script lang="ts" module>
  // This outlives the screen, as the duel does. Each edition has a rival of its own.
  const picked = $state({ own: '', rivals: { classic: 'RoboCop', of2025: 'GenericRobot' } });
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import { chassisOf, describeChassis } from '@robotwar/core/internal/engine';
  import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
  import CodePanel from '../../editor/CodePanel.svelte';
  import Glyph from '../../field/Glyph.svelte';
  import { addRobot } from '../../documents/scenario-edits.ts';
  import { route } from '../../platform/route.svelte.ts';
  import { standInsFor, workspace } from '../../workspace/workspace.svelte.ts';
  import { ROBOT_FILE } from '../../workers/code-report.ts';
  import { Inspection } from '../../workers/inspection.svelte.ts';
  import { duel } from './duel.ts';
  import { starterLike, STARTERS } from './starters.ts';
  import Verdict from './Verdict.svelte';

  const STARTER = STARTERS['Classic robot'];
  // The starter joins the draft only once it is changed or used.
  const starter = new Inspection('inspectRobot', () =>
    workspace.draft.robot === undefined ? STARTER : undefined,
  );
  $effect(() => starter.follow());

  let ring: HTMLElement;
  const code = $derived(workspace.draft.robot ?? STARTER);
  const inspection = $derived(workspace.draft.robot === undefined ? starter : workspace.robot);
  const types = $derived(inspection.report?.types ?? []);
  const own = $derived(types.find(({ name }) => name === picked.own) ?? types[0]);
  const rivals = $derived(
    Object.keys(BUILT_IN_TYPES).filter((rival) => !types.some(({ name }) => name === rival)),
  );
  const edition = $derived(own?.thinks ? 'of2025' : 'classic');
  const rival = $derived(rivals.find((name) => name === picked.rivals[edition]) ?? rivals[0]);
  const starterTitle = $derived(Object.entries(STARTERS).find(([, text]) => text === code)?.[0]);
  const isReady = $derived(own !== undefined && !inspection.isPending);

  function startFrom(title: string) {
    const robot = STARTERS[title as keyof typeof STARTERS];
    if (starterTitle) workspace.edit({ robot });
    else workspace.replace('robot', robot, 'The starter has replaced your code.');
  }

  function fight() {
    if (duel.isRunning) return duel.cancel();
    void duel.start({ code, names: [own!.name, rival!], seed: workspace.seed });
    ring.scrollIntoView({ block: 'nearest' });
  }

  function join() {
    const scenario = addRobot(workspace.draft.scenario, standInsFor(types), own!.name, 'random');
    workspace.edit({ robot: code, scenario });
    route.go('battle');
  }
</script>

<div class="screen-head">
  <div>
    <h1>Your robot</h1>
    <p class="muted small">Write it in TypeScript, then learn whether it beats a built-in type.</p>
  </div>
  <div class="row">
    <label>
      Starter
      <select bind:value={() => starterTitle ?? '', startFrom}>
        <option value="" disabled>Pick one</option>
        {#each Object.keys(STARTERS) as title (title)}<option>{title}</option>{/each}
      </select>
    </label>
    <button disabled={!isReady} onclick={join}><Plus />Add to the battle</button>
    <button class="primary" disabled={!duel.isRunning && !(isReady && rival)} onclick={fight}>
      <Swords />{duel.isRunning ? 'Cancel' : `Duel ${rival ?? ''}`}
    </button>
  </div>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) 24rem">
  <CodePanel field="robot" file={ROBOT_FILE} starter={starterLike(code)} {inspection} />
  <div class="stack" bind:this={ring}>
    <section class="panel" aria-label="Duellists">
      <header><h2>Duel</h2></header>
      <div class="duellists padded">
        <div>
          <Glyph type={own?.name ?? ''} size={56} />
          <select
            aria-label="Your type"
            bind:value={() => own?.name, (name) => (picked.own = name!)}
          >
            {#each types as { name } (name)}<option>{name}</option>{/each}
          </select>
          <p class="muted small">{own?.about}</p>
        </div>
        <strong class="muted">vs</strong>
        {#if rival}
          <div>
            <Glyph type={rival} size={56} />
            <select
              aria-label="Opponent"
              bind:value={() => rival, (name) => (picked.rivals[edition] = name)}
            >
              {#each rivals as name (name)}<option>{name}</option>{/each}
            </select>
            <p class="muted small">{describeChassis(chassisOf(BUILT_IN_TYPES[rival]!))}</p>
          </div>
        {/if}
      </div>
    </section>
    <Verdict {code} />
  </div>
</div>

<style>
  section {
    flex: none;
  }

  .duellists {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.5rem;
    text-align: center;
  }

  .duellists div {
    display: grid;
    gap: 0.5rem;
    align-content: start;
    justify-items: center;
  }

  select {
    width: 100%;
  }

  strong {
    padding-top: 1rem;
  }
</style>
