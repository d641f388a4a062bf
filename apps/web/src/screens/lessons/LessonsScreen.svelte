<script lang="ts">
  import { parseExercise } from '@robotwar/exercises/internal/format';
  import { gameNameOf, LESSON_WORKS } from '../../documents/lessons.ts';
  import { messageOf } from '../../platform/notices.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { progress } from '../../workspace/progress.svelte.ts';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Lesson from './Lesson.svelte';

  const work = $derived(workspace.openIn('exercise', LESSON_WORKS));
  const text = $derived(work.text);
  const place = $derived(LESSON_WORKS.findIndex(({ id }) => id === work.id));
  const ticked = $derived(
    LESSON_WORKS.map((each, index) => ({
      ...each,
      name: `${index + 1}. ${each.name}${progress.hasPassed(each.id) ? ' ✓' : ''}`,
    })),
  );
  const passed = $derived(LESSON_WORKS.filter(({ id }) => progress.hasPassed(id)).length);
</script>

<svelte:window onstorage={() => progress.follow()} />

<div class="screen-head">
  <div>
    <h1 class="clipped">{work.name}</h1>
    <p class="muted small">
      {place < 0
        ? 'An exercise in your workspace.'
        : `Lesson ${place + 1} of ${LESSON_WORKS.length}. You have passed ${passed}.`}
    </p>
  </div>
  <div class="row">
    <WorkPicker
      label="Lesson"
      kinds={['exercise']}
      builtIn={ticked}
      groupOf={gameNameOf}
      current={work}
    />
    <SeedField />
  </div>
</div>

{#key work.id}
  <svelte:boundary>
    <Lesson
      {work}
      exercise={parseExercise(text, work.name)}
      next={place < 0 ? undefined : LESSON_WORKS[place + 1]}
    />
    {#snippet failed(problem)}<p class="panel empty">{messageOf(problem)}</p>{/snippet}
  </svelte:boundary>
{/key}
