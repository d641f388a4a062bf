<script lang="ts">
  import { LESSON_WORKS } from '../../documents/lessons.ts';
  import type { Work } from '../../documents/work.ts';
  import { messageOf } from '../../platform/notices.svelte.ts';
  import ScreenHead from '../../ui/ScreenHead.svelte';
  import { followProgress, tickOf } from '../../workspace/progress.svelte.ts';
  import SeedField from '../../workspace/SeedField.svelte';
  import WorkPicker from '../../workspace/WorkPicker.svelte';
  import { workspace } from '../../workspace/workspace.svelte.ts';
  import Lesson from './Lesson.svelte';

  const work = $derived(workspace.openIn('exercise', LESSON_WORKS));
  const place = $derived(LESSON_WORKS.findIndex(({ id }) => id === work.id));
  const listed = (each: Work, at: number) => `${at + 1}. ${each.name}${tickOf(each.id)}`;
  const ticked = $derived(LESSON_WORKS.map((each, at) => ({ ...each, name: listed(each, at) })));
  const passed = $derived(LESSON_WORKS.filter(({ id }) => tickOf(id)).length);
  const position = $derived(
    `Lesson ${place + 1} of ${LESSON_WORKS.length}. You have passed ${passed}.`,
  );
</script>

<svelte:window onstorage={followProgress} />

<ScreenHead title={work.name} about={place < 0 ? 'An exercise in your workspace.' : position}>
  <WorkPicker label="Lesson" builtIn={ticked} current={work} />
  <SeedField />
</ScreenHead>

{#key work.id}
  <svelte:boundary>
    <Lesson lesson={work} next={place < 0 ? undefined : LESSON_WORKS[place + 1]} />
    {#snippet failed(problem)}<p class="panel empty">{messageOf(problem)}</p>{/snippet}
  </svelte:boundary>
{/key}
