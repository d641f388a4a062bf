<script lang="ts" module>
  // It outlives the screen, so that a game can be watched meanwhile.
  const scoring = new Scoring('lessons');
</script>

<script lang="ts">
  import { resolveTask, type Exercise } from '@robotwar/exercises';
  import { parseExercise } from '@robotwar/exercises/internal/format';
  import { DEFAULT_RULES, goalOf, withoutBaselineFiles } from '@robotwar/exercises/internal/task';
  import { untrack } from 'svelte';
  import { AGENT_STARTERS, ROBOT_STARTERS } from '../../documents/starters.ts';
  import type { Work } from '../../documents/work.ts';
  import CodePanel from '../../editor/CodePanel.svelte';
  import { singleClick } from '../../platform/input.ts';
  import { messageOf } from '../../platform/notices.svelte.ts';
  import { route } from '../../platform/route.svelte.ts';
  import ScoreButton from '../../scores/ScoreButton.svelte';
  import ScoreReport from '../../scores/ScoreReport.svelte';
  import { Scoring } from '../../scores/scoring.svelte.ts';
  import type { ScoreSetup } from '../../workers/score-tasks.ts';
  import { notePass, tickOf } from '../../workspace/progress.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';

  const IDLE = 'It is measured over many games, so that luck evens out.';

  const props: { lesson: Work; next?: Work } = $props();
  // The screen makes a new component for each exercise, whose text never changes.
  const { id, name, text } = untrack(() => props.lesson);
  const exercise = parseExercise(text, name);
  const hint = exercise.hints?.ts ?? exercise.hint;
  const against = `in “${name}”`;
  const usual = (exercise.game === 'wumpus' ? AGENT_STARTERS : ROBOT_STARTERS)[0]!;
  const names = { id: `starter of ${id}`, name: `Starter: ${name}`, nameOfCopy: name };
  const starter = { ...usual, ...names, text: exercise.starters?.ts ?? usual.text };
  // The solution last worked on, chosen once: what another tab begins later does not take its place.
  const solutions = workspace.works.filter(({ origin }) => origin === starter.id);
  const [begun] = solutions.sort((a, b) => b.at - a.at);
  const work = $derived(workspace.openIn(id, [workspace.find(begun?.id) ?? starter, starter]));
  const faults = $derived(scoring.faultsIn(work, against));

  let outcome: HTMLElement;
  /** The exercise as the page plays it, and the score that passes. */
  let checked: (Partial<ScoreSetup> & { goal?: number }) | undefined = $state.raw();
  let mistake: string | undefined = $state();
  resolve(withoutBaselineFiles(exercise)).catch((problem) => (mistake = messageOf(problem)));

  /** Finds the mistakes that the command would find. */
  async function resolve(exercise: Exercise) {
    const task = await resolveTask(exercise, { seed: 0 });
    // The page's agents have no rules of their own, so the baselines' scale is known by now.
    const caves =
      task.game === 'wumpus' ? { rules: task.rules ?? DEFAULT_RULES, size: task.size } : undefined;
    if (caves) await resolveTask(exercise, { seed: 0, rules: caves.rules });
    checked = { exercise, caves, goal: goalOf(exercise, caves?.rules ?? 'first') };
  }

  async function check() {
    const { goal = Infinity, ...settings } = checked!;
    outcome.scrollIntoView({ block: 'nearest' });
    const result = await scoring.start(work, against, settings);
    if (result && result.score >= goal) notePass(id);
  }

  const onwatch = () => route.go(usual.kind === 'agent' ? 'wumpus' : 'battle');
  const goOn = singleClick(() => workspace.open(props.next!));
</script>

<div class="columns" style:--columns="24rem minmax(0, 1fr)">
  <section class="panel" aria-label="Brief">
    <div class="scrolls padded stack">
      {#if exercise.brief}<p class="prose">{exercise.brief}</p>{/if}
      {#if hint}
        <details>
          <summary class="accent" style:font-weight="500">A hint</summary>
          <p class="prose muted">{hint}</p>
        </details>
      {/if}
    </div>
  </section>
  <CodePanel label="Code" {work} starters={[starter]} place={id} {faults} />
  <section class="panel" aria-label="Result" bind:this={outcome}>
    <header>
      <h2>{exercise.goal ? `Goal: ${exercise.goal}` : 'Score'}{tickOf(id)}</h2>
      <ScoreButton job={scoring.jobOf(work, against)} {work} onstart={checked && check}>
        Check it
      </ScoreButton>
    </header>
    {#if mistake}
      <div class="scrolls padded" role="status">
        <p><strong>This exercise cannot be checked here.</strong></p>
        <p class="prose danger">{mistake}</p>
      </div>
    {:else if checked}
      <ScoreReport {scoring} {work} {against} goal={checked.goal} idle={IDLE} {onwatch}>
        {#if props.next}
          <p><button class="primary" onclick={goOn}>Next: {props.next.name}</button></p>
        {/if}
      </ScoreReport>
    {/if}
  </section>
</div>

<style>
  @media (min-width: 56rem) {
    .columns {
      grid-template-rows: fit-content(50%) minmax(0, 1fr);
    }

    .columns > :global([aria-label='Code']) {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
