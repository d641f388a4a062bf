import { isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import { readStored, store } from '../platform/storage.ts';

/** All that a user writes. Without `robot` or `agent`, its editor shows the starter. */
export interface Draft {
  scenario: string;
  lives: number;
  robot: string | undefined;
  agent: string | undefined;
}

/** The version is in the key, so that a later format can never be overwritten by this one. */
const OWN_KEY = 'robotwar.draft.1';

/** FNV-1a, 64 bits. */
function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16);
}

/** Changes to what a link holds have a key of their own, apart from the user's draft. */
export function draftKey(link?: string): string {
  return link === undefined ? OWN_KEY : `${OWN_KEY}.${digest(link)}`;
}

/** The fields that were edited, less any that is damaged. */
export function readEdits(key: string): Partial<Draft> {
  let stored: object;
  try {
    stored = Object(JSON.parse(readStored(key) ?? '{}'));
  } catch {
    return {};
  }
  const isSound = ([field, value]: [string, unknown]): boolean =>
    field === 'lives'
      ? isWholeBetween(value, 1, LIMITS.lives)
      : ['scenario', 'robot', 'agent'].includes(field) && typeof value === 'string';
  return Object.fromEntries(Object.entries(stored).filter(isSound));
}

/** Writes only the given fields, so that another tab's edits of the others stay. */
export function saveEdits(key: string, edits: Partial<Draft>): boolean {
  return store(key, JSON.stringify({ ...readEdits(key), ...edits }));
}
