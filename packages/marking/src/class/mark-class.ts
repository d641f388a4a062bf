import { join } from 'node:path';
import type { GameRange } from '@robotwar/core/internal/support';
import type { Download } from '../intake/download.ts';
import type { ClassResults, Scales, StudentResult } from '../marks/results.ts';
import { folderNames } from './class-setup.ts';
import type { Marker } from './marker.ts';

interface MarkingOptions {
  readonly jobs: number;
  /** Stops the work. Those who are finished by then are returned. */
  readonly signal: AbortSignal;
  /** Gets each result as it is finished, and returns what is to be kept of it. */
  onResult(result: StudentResult, scales: Scales): StudentResult;
}

/** Marks a range of a download's students, several at a time. */
export async function markClass(
  { root, handIns }: Download,
  range: GameRange,
  marker: Marker,
  options: MarkingOptions,
): Promise<ClassResults> {
  const { jobs, signal, onResult } = options;
  const folders = folderNames(handIns);
  const students: StudentResult[] = [];
  const scales: Scales = {};
  let next = range.from;

  async function markInTurn(): Promise<void> {
    while (next < range.to && !signal.aborted) {
      const index = next++;
      const { student, id, isLate, top, notes } = handIns[index]!;
      const { origin = top, ...verdict } = await marker.judge(handIns[index]!);
      const variant = verdict.measured?.variant;
      if (variant) scales[variant] = await marker.scaleOf(variant);
      const who = { student, id, isLate, path: join(root, origin), folder: folders[index]! };
      students[index] = onResult(
        { ...verdict, ...who, choices: [...notes, ...verdict.choices] },
        scales,
      );
    }
  }

  const lanes = Array.from({ length: jobs }, markInTurn);
  try {
    await Promise.race([
      Promise.all(lanes),
      new Promise((resolve) => signal.addEventListener('abort', resolve)),
    ]);
  } finally {
    next = range.to;
    await marker.close();
    await Promise.allSettled(lanes);
  }
  return { students: students.filter(Boolean), scales };
}
