// What a tab has open. A reload finds it again, and a new tab starts from the one last used.
import { isWholeBetween } from '@robotwar/core/internal/model';
import { MAX_SEED } from '@robotwar/core/internal/support';
import type { Action } from '@robotwar/wumpus';
import type { AgentChoice, CaveChoice } from '../documents/cave.ts';
import { browserStore, tabStore } from '../platform/storage.ts';
import type { BattleSource } from '../workers/battle-source.ts';

const KEY = 'robotwar.session.2';

/** A battle that is not the scenario's own: a replay, or a game of a duel. */
export interface ExternalBattle {
  readonly title: string;
  readonly source: BattleSource;
  /** The names of the works that its robots' code is from. */
  readonly codeNames?: readonly string[];
  /** Where to stop, and whose doings to show. */
  readonly focus?: { readonly step: number; readonly robot: number };
}

/** As much of the game in the cave as it takes to find it again. */
export interface CaveGame {
  /** Undefined while a person plays. */
  readonly player?: AgentChoice;
  /** A person's. An agent makes its own again. */
  readonly actions?: readonly Action[];
  /** The move on show. Without it, an agent's game plays from its start. */
  readonly cursor?: number;
}

export interface Session {
  /** The ids of works, under their kinds, or under the lesson that they are for. */
  readonly open: Readonly<Record<string, string>>;
  readonly seed: number;
  readonly cave: CaveChoice;
  readonly game: CaveGame;
  readonly battle?: ExternalBattle;
}

export const drawSeed = (): number => Math.floor(Math.random() * 1_000_000);

export function readSession(): Session {
  const own = tabStore.fields(KEY);
  const isNewTab = !isWholeBetween(own.seed, 0, MAX_SEED);
  const stored = isNewTab ? { open: browserStore.fields(KEY) as Session['open'] } : own;
  const cave = { rules: 'course', seed: drawSeed() };
  return { open: {}, seed: drawSeed(), cave, game: {}, ...stored };
}

export function writeSession(session: Session): void {
  tabStore.write(KEY, JSON.stringify(session));
  browserStore.write(KEY, JSON.stringify(session.open));
}
