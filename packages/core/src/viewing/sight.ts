import type { Point } from '../model/offsets.ts';
import type { BattleState } from '../replay/battle-state.ts';
import type { Recording } from './recording.ts';

/** What a robot knows of the field. */
export interface Sight {
  /** Each as it last saw it, `age` steps ago. */
  readonly cells: readonly (Point & { readonly enemy: boolean; readonly age: number })[];
  /** Steps since it scouted, if it did: it then saw every cell that is not listed, and empty. */
  readonly scoutAge: number | undefined;
  /** The robots whose cells its trackers tell now. */
  readonly tracked: readonly number[];
}

/** The robots on the field that carry a tracker: anyone's, or only one robot's. */
export function trackedRobots({ robots }: Pick<BattleState, 'robots'>, by?: number): number[] {
  const tracked = by === undefined ? robots.flatMap((each) => each.tracking) : robots[by]!.tracking;
  return [...new Set(tracked)].filter((robot) => robots[robot]!.status === 'field');
}

/** What a robot has seen in the last `steps` steps before a playhead. */
export function sightAt(
  { recording, position, state }: { recording: Recording; position: number; state: BattleState },
  robot: number,
  steps: number,
): Sight {
  const { store, stepStarts, header, walls } = recording;
  const { width, height } = header.scenario;
  const cells = new Map<number, Sight['cells'][number]>();
  let scoutAge: number | undefined;
  let step = Math.max(0, state.step - steps + 1);
  // Only what a wall hides depends on where the robot stood.
  let eye: Point | undefined = walls && recording.stateAt(stepStarts[step]!).robots[robot];
  for (let index = stepStarts[step]!; index < position; index++) {
    if (index === stepStarts[step + 1]) step++;
    if (store.robotAt(index) !== robot) continue;
    const event = store.at(index);
    const age = state.step - step;
    const { type } = event;
    if (type === 'enter' || type === 'move' || (type === 'jump' && event.landed)) eye = event;
    else if (type === 'scout') {
      scoutAge = age;
      cells.clear();
      for (const { x, y } of event.enemies) cells.set(y * width + x, { x, y, enemy: true, age });
    } else if (type === 'look') {
      for (let y = Math.max(0, event.y - 1); y <= Math.min(height - 1, event.y + 1); y++) {
        for (let x = Math.max(0, event.x - 1); x <= Math.min(width - 1, event.x + 1); x++) {
          if (walls?.blocksLine(eye!.x, eye!.y, x - eye!.x, y - eye!.y)) continue;
          const enemy = event.enemies.some((seen) => seen.x === x && seen.y === y);
          cells.set(y * width + x, { x, y, enemy, age });
        }
      }
    }
  }
  return { cells: [...cells.values()], scoutAge, tracked: trackedRobots(state, robot) };
}
