<script lang="ts" module>
  import { Scoring } from '../../scores/scoring.svelte.ts';

  // These outlive the screen, so that a game can be watched meanwhile.
  const duels = new Scoring('duel', 'robotLessons');
  const caves = new Scoring('scoreAgent', 'agentLessons');
</script>

<script lang="ts">
  import { meetsGoal, type Exercise } from '@robotwar/exercises/internal/format';
  import type { CaveRef } from '@robotwar/exercises/internal/games';
  import { caveSettingsOf, EXERCISE_WORLDS } from '@robotwar/exercises/internal/task';
  import { untrack } from 'svelte';
  import { AGENT_STARTERS, ROBOT_STARTERS } from '../../documents/starters.ts';
  import { versionBefore } from '../../documents/versions.ts';
  import { builtInWork, type Work } from '../../documents/work.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import { notices } from '../../platform/notices.svelte.ts';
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

  const {
    work: lesson,
    exercise,
    next,
  }: { work: Work; exercise: Exercise; next: Work | undefined } = $props();

  let outcome: HTMLElement;

  const kind = $derived(exercise.game === 'wumpus' ? 'agent' : 'robot');
  const usual = $derived((kind === 'agent' ? AGENT_STARTERS : ROBOT_STARTERS)[0]!);
  const starter = $derived({
    ...builtInWork(
      kind,
      `Starter: ${lesson.name}`,
      exercise.starter ?? usual.text,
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
  const refusal = $derived(isOurs && kind === 'robot' ? duels.job.latest?.refusal : undefined);
  const { rules = 'course', size } = $derived(caveSettingsOf(exercise));
  const format = $derived(kind === 'agent' ? formatFor(rules) : asPercent);

  async function check() {
    if (isRunning) return scoring.job.cancel();
    if (exercise.arena ?? exercise.worldsFrom) {
      return notices.complain(
        'This exercise names a file, which a page cannot read. Check it with: robotwar lesson',
      );
    }
    const { id } = lesson;
    const task = exercise;
    const common = {
      code: work.text,
      earlier: versionBefore(work)?.text,
      seed: workspace.session.seed,
    };
    outcome.scrollIntoView({ block: 'nearest' });
    const measured = await (kind === 'agent'
      ? caves.start(
          work,
          against,
          { ...common, rules, size, worlds: task.worlds ?? EXERCISE_WORLDS },
          format,
        )
      : duels.start(work, against, { ...common, against: task }, format));
    if (measured && meetsGoal(task, measured.score)) progress.pass(id);
  }

  function watchCave(game: CaveRef, move?: number) {
    viewer.watchAgain(game, { rules, size }, score!.work, move);
    route.go('wumpus');
  }
</script>

<div class="columns" style:--columns="24rem minmax(0, 1fr)">
  <section class="panel brief" aria-label="Brief">
    <div class="scrolls padded">
      <div class="stack">
        {#if exercise.brief}<p class="prose">{exercise.brief}</p>{/if}
        {#if exercise.hint}<details>
            <summary>A hint</summary>
            <p class="prose muted">{exercise.hint}</p>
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
        disabled={!isRunning && !INSPECTORS[kind].reportOn(work.text)?.types.length}
        onclick={singleClick(check)}
      >
        {isRunning ? 'Cancel' : 'Check it'}
      </button>
    </header>
    <div class="scrolls padded">
      <div class="stack">
        <div role="status" aria-busy={isRunning}>
          {#if result}
            {const hasPassed = $derived(meetsGoal(exercise, result.score))}
            {const text = $derived(
              `${hasPassed === undefined ? 'Score' : hasPassed ? 'Passed' : 'Not yet'}: ${format(result.score)}`,
            )}
            <Headline
              earlier={result.earlier}
              score={result.score}
              {format}
              headline={{ text, tone: hasPassed ? 'better' : undefined }}
            />
            {#if hasPassed && next}<button
                class="primary next"
                onclick={singleClick(() => workspace.open(next))}
              >
                Next: {next.name}
              </button>{/if}
          {:else if refusal}
            <p><strong>{refusal}</strong></p>
          {:else}
            <p class="muted">
              {isRunning
                ? `Playing… ${Math.round(100 * (scoring.job.latest?.done ?? 0))} %`
                : 'It is measured over many games, so that luck evens out.'}
            </p>
          {/if}
        </div>
        {#if score && result}
          {#if 'opponents' in result}
            <DuelDetails {result} work={score.work} />
          {:else}
            <CaveDetails {result} {rules} onwatch={watchCave} />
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
