<script lang="ts" module>
  import { Scoring } from '../../scores/scoring.svelte.ts';

  // These outlive the screen. Each edition has a rival of its own: a built-in type, or a work's id.
  const duel = new Scoring('duel');
  const picked = $state({ own: '', rivals: { classic: 'RoboCop', of2025: 'GenericRobot' } });
</script>

<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { chassisOf, describeChassis } from '@robotwar/core/internal/engine';
  import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
  import { ROBOT_STARTERS } from '../../documents/starters.ts';
  import { versionBefore } from '../../documents/versions.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import Glyph from '../../field/Glyph.svelte';
  import { singleClick } from '../../platform/single-click.ts';
  import { asPercent } from '../../scores/format.ts';
  import type { CodeReport } from '../../workers/code-report.ts';
  import { INSPECTORS } from '../../workers/inspector.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import JoinButton from './JoinButton.svelte';
  import Verdict from './Verdict.svelte';

  let ring: HTMLElement;

  const work = $derived(workspace.openIn('robot', ROBOT_STARTERS));
  const report = $derived(INSPECTORS.robot.reportOn(work.text));
  // While new text is being read, the last types stay, so that the panel does not flicker.
  let types: CodeReport['types'] = $state.raw([]);
  $effect.pre(() => void (report && (types = report.types)));

  const own = $derived(types.find(({ name }) => name === picked.own) ?? types[0]);
  const edition = $derived(own?.thinks ? 'of2025' : 'classic');
  const starter = $derived(
    ROBOT_STARTERS.find(({ id }) => id === (work.origin ?? work.id)) ??
      ROBOT_STARTERS[own?.thinks ? 1 : 0]!,
  );
  const rivalWork = $derived(workspace.find(picked.rivals[edition]));
  const rivalType = $derived(
    Object.hasOwn(BUILT_IN_TYPES, picked.rivals[edition]) ? picked.rivals[edition] : 'RoboCop',
  );
  const rivalName = $derived(rivalWork?.name ?? rivalType);
  const isReady = $derived(own !== undefined && report !== undefined);
  const isRunning = $derived(duel.job.isRunning && duel.isAbout(work));

  function fight() {
    if (isRunning) return duel.job.cancel();
    const against = rivalWork ? { code: rivalWork.text } : { type: rivalType };
    const setup = {
      code: work.text,
      type: own!.name,
      against,
      seed: workspace.session.seed,
      earlier: versionBefore(work)?.text,
    };
    // A rival's code changes too, so a score says which it was.
    const rival = rivalWork
      ? `“${rivalName}” as of ${new Date(rivalWork.at).toLocaleString()}`
      : rivalName;
    void duel.start(work, `against ${rival}`, setup, asPercent);
    ring.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="screen-head">
  <div>
    <h1>Your robot</h1>
    <p class="muted small">Write it in TypeScript, and see whether each version beats the last.</p>
  </div>
  <div class="row">
    <SeedField />
    <JoinButton {work} type={isReady ? own!.name : undefined} />
    <button class="primary" disabled={!isRunning && !isReady} onclick={singleClick(fight)}>
      <Swords /><span class="clipped">{isRunning ? 'Cancel' : `Duel ${rivalName}`}</span>
    </button>
  </div>
</div>

<div class="columns" style:--columns="minmax(0, 1fr) 24rem">
  <CodePanel {work} {starter} faults={duel.faultsIn(work)}>
    <WorkPicker label="Robot" kinds={['robot']} builtIn={ROBOT_STARTERS} current={work} />
  </CodePanel>
  <div class="stack" bind:this={ring}>
    <section class="panel" aria-label="Duellists">
      <div class="duellists padded">
        <div>
          <Glyph type={own?.name ?? ''} size={44} />
          <select
            aria-label="Your type"
            bind:value={() => own?.name, (name) => (picked.own = name!)}
          >
            {#each types as { name } (name)}<option>{name}</option>{/each}
          </select>
          <p class="muted small">{own?.about}</p>
        </div>
        <strong class="muted">vs</strong>
        <div>
          <Glyph type={rivalName} size={44} />
          <select
            aria-label="Opponent"
            bind:value={
              () => rivalWork?.id ?? rivalType, (rival) => (picked.rivals[edition] = rival)
            }
          >
            <optgroup label="Built in">
              {#each Object.keys(BUILT_IN_TYPES) as name (name)}<option>{name}</option>{/each}
            </optgroup>
            <optgroup label="Your robots">
              {#each workspace.ofKind('robot') as { id, name } (id)}<option value={id}>
                  {name}
                </option>{/each}
            </optgroup>
          </select>
          <p class="muted small">
            {rivalWork
              ? 'from your workspace'
              : describeChassis(chassisOf(BUILT_IN_TYPES[rivalType]!))}
          </p>
        </div>
      </div>
    </section>
    <Verdict {duel} {work} />
  </div>
</div>

<style>
  .primary {
    max-width: 16rem;
  }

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
