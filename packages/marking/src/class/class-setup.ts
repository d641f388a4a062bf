import type { Exercise } from '@robotwar/exercises/internal/format';
import { describeSetting } from '@robotwar/exercises/internal/task';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { version } from '../../package.json';
import type { CodeFile } from '../choice/candidates.ts';
import type { Download } from '../intake/download.ts';
import type { ClassSetup } from '../marks/results.ts';
import type { ReadTask } from '../measuring/read-task.ts';

export function classSetup(
  { task, baselines, baselineCode, simulators }: ReadTask,
  exercise: Exercise,
  download: Download,
  given: readonly CodeFile[],
  allowPrograms: boolean,
): ClassSetup {
  const { handIns, passedOver } = download;
  const listing = handIns.map(({ uploads }) =>
    uploads.flatMap(({ entry }) => (entry.isFolder ? [] : [entry.path, entry.size])),
  );
  const { game, seed, budget } = task;
  return {
    ...{ game, version, seed, budget, baselines, allowPrograms, passedOver },
    ...(simulators && { simulators }),
    title: exercise.title ?? null,
    brief: exercise.brief ?? null,
    setting: describeSetting(task),
    chassis:
      game === 'robots' ? { first: task.limits.first.name, 2025: task.limits[2025].name } : {},
    task: fingerprintOf([task, baselineCode, ...given.map(({ digest }) => digest)]),
    download: fingerprintOf(listing),
    layouts: [...new Set(handIns.map(({ layout }) => layout))],
  };
}
