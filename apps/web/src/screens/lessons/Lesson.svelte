<script lang="ts" module>
  import { Scoring } from '../../scores/scoring.svelte.ts';

  // These outlive the screen, so that a game can be watched meanwhile.
  const duels = new Scoring('duel', 'robotLessons');
  const caves = new Scoring('scoreAgent', 'agentLessons');
</script>

<script lang="ts">
  import type { Exercise } from '@robotwar/exercises';
  import type { CaveRef } from '@robotwar/exercises/internal/games';
  import { untrack } from 'svelte';
  import { AGENT_STARTERS, ROBOT_STARTERS } from '../../documents/starters.ts';
  import { versionBefore } from '../../documents/versions.ts';
  import { builtInWork, type Work } from '../../documents/work.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import { messageOf } from '../../platform/notices.svelte.ts';
  import { route } from '../../platform/route.svelte.ts';
  import { singleClick } from '../../platform/single-click.ts';
  import CaveDetails from '../../scores/CaveDetails.svelte';
  import DuelDetails from '../../scores/DuelDetails.svelte';
  import Headline from '../../scores/Headline.svelte';
  import Source from '../../scores/Source.svelte';
  import { asPercent, formatFor } from '../../scores/format.ts';
  import { INSPECTORS } from '../../workers/inspector.svelte.ts';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { progress } from '../../workspace/progress.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import { viewer } from '../cave/cave-viewer.svelte.ts';
  import { checkExercise, type Checked } from './check-exercise.ts';

  const {
    work: lesson,
    exercise,
    next,
  }: { work: Work; exercise: Exercise; next: Work | undefined } = $props();

  let outcome: HTMLElement;
  let checked: Checked | undefined = $state.raw();
  let mistake: string | undefined = $state();
  // The screen makes a new component for each exercise, whose text never changes.
  untrack(() => checkExercise(exercise)).then(
    (found) => (checked = found),
    (problem: unknown) => (mistake = messageOf(problem)),
  );

  const kind = $derived(exercise.game === 'wumpus' ? 'agent' : 'robot');
  const usual = $derived((kind === 'agent' ? AGENT_STARTERS : ROBOT_STARTERS)[0]!);
  const starter = $derived({
    ...builtInWork(
      kind,
      `Starter: ${lesson.name}`,
      exercise.starters?.ts ?? usual.text,
      `starter of ${lesson.id}`,
    ),
    nameOfCopy: lesson.name,
  });
  // The solution last worked on, chosen once: what another tab begins later does not take its place.
  const begun = untrack(
    () =>
      workspace
        .ofKind(kind)
        .filter(({ origin }) => origin === starter.id)
        .sort((a, b) => b.at - a.at)[0],
  );
  const work = $derived(
    workspace.openIn(lesson.id, [workspace.find(begun?.id) ?? starter, starter]),
  );

  const scoring = $derived(kind === 'agent' ? caves : duels);
  const against = $derived(`in “${lesson.name}”`);
  const isOurs = $derived(scoring.isAbout(work) && scoring.subject!.against === against);
  const isRunning = $derived(isOurs && scoring.job.isRunning);
  const score = $derived(scoring.scoreOf(work, against));
  const result = $derived(score?.result);
  const refusal = $derived(isOurs ? scoring.job.latest?.refusal : undefined);
  const hint = $derived(exercise.hints?.ts ?? exercise.hint);
  const format = $derived(kind === 'agent' && checked ? formatFor(checked.caves.rules) : asPercent);
  const passes = (score: number) =>
    checked?.goal === undefined ? undefined : score >= checked.goal;

  async function check() {
    if (isRunning) return scoring.job.cancel();
    const { id } = lesson;
    const setup = {
      code: work.text,
      earlier: versionBefore(work)?.text,
      seed: workspace.session.seed,
      exercise: checked!.exercise,
    };
    outcome.scrollIntoView({ block: 'nearest' });
    const measured = await (kind === 'agent'
      ? caves.start(work, against, { ...setup, ...checked!.caves }, format)
      : duels.start(work, against, setup, format));
    if (measured && passes(measured.score)) progress.pass(id);
  }

  function watchCave(game: CaveRef, move?: number) {
    viewer.watchAgain(game, checked!.caves, score!.work, move);
    route.go('wumpus');
  }
</script>

<div class="columns" style:--columns="24rem minmax(0, 1fr)">
  <section class="panel brief" aria-label="Brief">
    <div class="scrolls padded">
      <div class="stack">
        {#if exercise.brief}<p class="prose">{exercise.brief}</p>{/if}
        {#if hint}<details>
            <summary>A hint</summary>
            <p class="prose muted">{hint}</p>
          </details>{/if}
      </div>
    </div>
  </section>
  <div class="code stack">
    <CodePanel {work} {starter} place={lesson.id} faults={scoring.faultsIn(work, against)}>
      <WorkPicker
        label="Code"
        kinds={[kind]}
        builtIn={[starter]}
        current={work}
        onpick={(picked) => workspace.open(picked, lesson.id)}
      />
    </CodePanel>
  </div>
  <section class="panel" aria-label="Result" bind:this={outcome}>
    <header>
      <h2>
        {exercise.goal ? `Goal: ${exercise.goal}` : 'Score'}{progress.hasPassed(lesson.id)
          ? ' ✓'
          : ''}
      </h2>
      <button
        class="primary"
        disabled={!isRunning && !(checked && INSPECTORS[kind].reportOn(work.text)?.types.length)}
        onclick={singleClick(check)}
      >
        {isRunning ? 'Cancel' : 'Check it'}
      </button>
    </header>
    <div class="scrolls padded">
      <div class="stack">
        <div role="status" aria-busy={isRunning}>
          {#if mistake}
            <p><strong>This exercise cannot be checked here.</strong></p>
            <p class="prose mistake">{mistake}</p>
          {:else if refusal}
            <p><strong>Not admitted. {refusal}.</strong></p>
          {:else if result && checked}
            {const hasPassed = $derived(passes(result.score))}
            {const text = $derived(
              `${hasPassed === undefined ? 'Score' : hasPassed ? 'Passed' : 'Not yet'}: ${format(result.score)}`,
            )}
            <Headline
              earlier={result.earlier}
              score={result.score}
              {format}
              headline={{ text, tone: hasPassed ? 'better' : undefined }}
            />
            {#if result.mark !== null}<p>
                With this seed, its mark is <strong>{result.mark}</strong> of 100.
              </p>{/if}
            {#if result.stopped}<p class="mistake">{result.stopped.replace(/^it/, 'It')}.</p>{/if}
            {#if hasPassed && next}<button
                class="primary next"
                onclick={singleClick(() => workspace.open(next))}
              >
                Next: {next.name}
              </button>{/if}
          {:else}
            <p class="muted">
              {isRunning
                ? `Playing… ${Math.round(100 * (scoring.job.latest?.done ?? 0))} %`
                : 'It is measured over many games, so that luck evens out.'}
            </p>
          {/if}
        </div>
        {#if score && result && checked && !refusal}
          {#if 'opponents' in result}
            <DuelDetails {result} work={score.work} />
          {:else}
            <CaveDetails {result} rules={checked.caves.rules} onwatch={watchCave} />
          {/if}
          <Source {score} now={work} />
        {/if}
      </div>
    </div>
  </section>
</div>

<style>
  .prose {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .mistake {
    color: var(--danger);
  }

  summary {
    color: var(--accent-text);
    font-weight: 500;
    cursor: pointer;
  }

  .next {
    margin-top: 0.5rem;
  }

  @media (min-width: 56rem) {
    .columns {
      grid-template-rows: fit-content(50%) minmax(0, 1fr);
    }

    .code {
      display: grid;
      grid-area: 1 / 2 / span 2;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
</style>
