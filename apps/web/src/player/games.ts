// The games that a static page holds as data.
import { readReplay } from '@robotwar/core';
import { Recording } from '@robotwar/core/internal/viewing';
import type { Action, RulesName, World } from '@robotwar/wumpus';
import { CaveSession } from '@robotwar/wumpus/internal/viewing';

export interface PlayerOptions {
  readonly autoplay?: boolean;
  /** Called whenever the game's end is shown. */
  readonly onEnd?: () => void;
}

interface BattleData {
  /** The text of a replay file. */
  readonly replay: string;
  /** The robot to select. */
  readonly follow?: number;
}

interface CaveData {
  readonly world: World;
  readonly rules: RulesName;
  readonly actions: readonly Action[];
  /** What stopped the agent after its last action. */
  readonly fault?: string | null;
}

/** Reads the replay to its end, so that a damaged one throws here. */
export function battleOf({ replay, follow }: BattleData): {
  recording: Recording;
  follow?: number;
} {
  const read = readReplay(replay);
  const recording = new Recording(read.header, read.events());
  recording.record(Infinity);
  const isRobot = read.header.scenario.robots[follow ?? -1] !== undefined;
  return { recording, follow: isRobot ? follow : undefined };
}

export function caveOf({ world, rules, actions, fault }: CaveData): CaveSession {
  const cave = { world, rules, seed: 0 };
  return new CaveSession({ cave, player: 'agent', actions, fault: fault ?? undefined }, 0);
}
