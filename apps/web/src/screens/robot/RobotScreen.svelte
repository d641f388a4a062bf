<script lang="ts" module>
  // These outlive the screen. Each edition has a rival of its own: a built-in type, or a work's id.
  const duel = new Scoring('duel');
  const picked = $state({ own: '', rivals: { classic: 'RoboCop', of2025: 'GenericRobot' } });
</script>

<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { chassisOf, describeChassis } from '@robotwar/core/internal/engine';
  import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
  import { ROBOT_STARTERS } from '../../documents/starters.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import Glyph from '../../field/Glyph.svelte';
  import { route } from '../../platform/route.svelte.ts';
  import ScoreButton from '../../scores/ScoreButton.svelte';
  import ScoreReport from '../../scores/ScoreReport.svelte';
  import { Scoring } from '../../scores/scoring.svelte.ts';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import type { Exported } from '../../workers/code-report.ts';
  import { INSPECTORS } from '../../workers/inspector.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import JoinButton from './JoinButton.svelte';

  const ABOUT_DUELS =
    'A duel plays each seed from both seats until the verdict is safe, for up to 600 games.';

  let ring: HTMLElement;

  const work = $derived(workspace.openIn('robot', ROBOT_STARTERS));
  const report = $derived(INSPECTORS.robot.reports.get(work.text));
  // While new text is being read, the last types stay, so that the panel does not flicker.
  let types: readonly Exported[] = $state.raw([]);
  $effect.pre(() => void (report && (types = report.types)));

  const own = $derived(types.find(({ name }) => name === picked.own) ?? types[0]);
  const edition = $derived(own?.thinks ? 'of2025' : 'classic');
  const usual = $derived(ROBOT_STARTERS[own?.thinks ? 1 : 0]);
  const rival = $derived(picked.rivals[edition]);
  const rivalWork = $derived(workspace.find(rival));
  const rivalType = $derived(Object.hasOwn(BUILT_IN_TYPES, rival) ? rival : 'RoboCop');
  const rivalName = $derived(rivalWork?.name ?? rivalType);

  const pickRival = (id: string) => (picked.rivals[edition] = id);

  function fight() {
    const against = rivalWork ? { code: rivalWork.text } : { type: rivalType };
    // A rival's code changes too, so a score says which it was.
    const named = rivalWork && `“${rivalName}” as of ${new Date(rivalWork.at).toLocaleString()}`;
    void duel.start(work, `against ${named ?? rivalName}`, { type: own!.name, against });
    ring.scrollIntoView({ block: 'nearest' });
  }
</script>

<ScreenHead
  title="Your robot"
  about="Write it in TypeScript, and see whether each version beats the last."
>
  <SeedField />
  <JoinButton {work} type={report && own?.name} />
  <ScoreButton job={duel.jobOf(work)} {work} onstart={fight}>
    <Swords /><span class="clipped" style:max-width="12rem">Duel {rivalName}</span>
  </ScoreButton>
</ScreenHead>

<div class="columns" style:--columns="minmax(0, 1fr) 24rem">
  <CodePanel label="Robot" {work} starters={ROBOT_STARTERS} {usual} faults={duel.faultsIn(work)} />
  <div class="stack" bind:this={ring}>
    <section class="panel padded rigid duellists" aria-label="Duellists">
      <div>
        <Glyph type={own?.name ?? ''} size={44} />
        <select aria-label="Your type" bind:value={() => own?.name, (name) => (picked.own = name!)}>
          {#each types as { name } (name)}<option>{name}</option>{/each}
        </select>
        <p class="muted small">{own?.about}</p>
      </div>
      <strong class="muted" style:padding-top="1rem">vs</strong>
      <div>
        <Glyph type={rivalName} size={44} />
        <select aria-label="Opponent" bind:value={() => rivalWork?.id ?? rivalType, pickRival}>
          <optgroup label="Built in">
            {#each Object.keys(BUILT_IN_TYPES) as name (name)}<option>{name}</option>{/each}
          </optgroup>
          <optgroup label="Your robots">
            {#each workspace.ofKind('robot') as { id, name } (id)}
              <option value={id}>{name}</option>
            {/each}
          </optgroup>
        </select>
        <p class="muted small">
          {rivalWork
            ? 'from your workspace'
            : describeChassis(chassisOf(BUILT_IN_TYPES[rivalType]!))}
        </p>
      </div>
    </section>
    <section class="panel fills" aria-label="Verdict">
      <header><h2>Verdict</h2></header>
      <ScoreReport scoring={duel} {work} idle={ABOUT_DUELS} onwatch={() => route.go('battle')} />
    </section>
  </div>
</div>

<style>
  .duellists {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.5rem;
    text-align: center;
  }

  .duellists div {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    align-content: start;
  }

  select {
    width: 100%;
  }
</style>
