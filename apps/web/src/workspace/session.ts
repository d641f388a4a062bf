// What a tab has open. A reload finds it again, and a new tab starts from the one last used.
import { isWholeBetween } from '@robotwar/core/internal/model';
import { MAX_SEED } from '@robotwar/core/internal/support';
import type { CaveChoice } from '../documents/cave.ts';
import { drawSeed } from '../documents/seed.ts';
import { browserStore, readFields, tabStore } from '../platform/storage.ts';
import type { BattleSource } from '../workers/battle-source.ts';

const KEY = 'robotwar.session.2';

/** A battle that is not the scenario's own: a replay, or a game of a duel. */
export interface ExternalBattle {
  readonly title: string;
  readonly source: BattleSource;
  /** Where to stop, and whose doings to show. */
  readonly focus?: { readonly step: number; readonly robot: number };
}

export interface Session {
  /** The ids of works, under their kinds, or under the lesson that they are for. */
  readonly open: Readonly<Record<string, string>>;
  readonly seed: number;
  readonly cave: CaveChoice;
  readonly battle?: ExternalBattle;
}

export function readSession(): Session {
  const own = readFields(tabStore, KEY);
  const isNewTab = !isWholeBetween(own.seed, 0, MAX_SEED);
  const stored: Partial<Session> = isNewTab
    ? { open: readFields(browserStore, KEY) as Session['open'] }
    : own;
  return { open: {}, seed: drawSeed(), cave: { rules: 'course', seed: drawSeed() }, ...stored };
}

export function writeSession(session: Session): void {
  tabStore.write(KEY, JSON.stringify(session));
  browserStore.write(KEY, JSON.stringify(session.open));
}
