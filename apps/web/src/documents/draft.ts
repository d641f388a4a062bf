// Version 1 kept one draft, and one more for the changes under each link. They are read, never written.
import { DEFAULT_LIVES, isWholeBetween, LIMITS } from '@robotwar/core/internal/model';
import type { Store } from '../platform/storage.ts';
import { EXAMPLE_WORKS } from './examples.ts';
import type { Library } from './library.ts';
import { digest, type Work } from './work.ts';

const OWN_KEY = 'robotwar.draft.1';
const MIGRATED_KEY = 'robotwar.migrated.2';

type Draft = { scenario?: string; lives?: number; robot?: string; agent?: string };
export type DraftWorks = Partial<Record<'scenario' | 'robot' | 'agent', Work>>;

/** The fields that were edited, less any that is damaged. */
function readDraft(store: Store, key: string): Draft {
  const isSound = ([field, value]: [string, unknown]): boolean =>
    field === 'lives'
      ? isWholeBetween(value, 1, LIMITS.lives)
      : ['scenario', 'robot', 'agent'].includes(field) && typeof value === 'string';
  return Object.fromEntries(Object.entries(store.fields(key)).filter(isSound));
}

/** A field has the same id each time, so nothing is added twice. */
function addDraft(library: Library, key: string, draft: Draft, scenarioBelow?: string): DraftWorks {
  function add(kind: keyof DraftWorks, text: string | undefined, facts = {}): Work | undefined {
    if (text === undefined) return undefined;
    const name = key === OWN_KEY ? `My ${kind}` : `My changes to a link's ${kind}`;
    const id = digest(`${key} ${kind} ${draft.lives} ${text}`);
    return library.add({ kind, name, text, ...facts }, id);
  }
  const robot = add('robot', draft.robot);
  const text = draft.scenario ?? (draft.lives === undefined ? undefined : scenarioBelow);
  const scenario = add('scenario', text, { lives: draft.lives, robots: robot && [robot.id] });
  return { scenario, robot, agent: add('agent', draft.agent) };
}

/** Adds every draft that has not been added yet. Returns the user's own, if it is among them. */
export function migrateDrafts(library: Library): DraftWorks {
  const { store } = library;
  const migrated = store.fields(MIGRATED_KEY);
  let own: DraftWorks = {};
  for (const key of store.keys().filter((each) => each.startsWith(OWN_KEY))) {
    const state = digest(store.read(key) ?? '');
    if (migrated[key] === state) continue;
    const below = key === OWN_KEY ? EXAMPLE_WORKS[0]!.text : undefined;
    const works = addDraft(library, key, readDraft(store, key), below);
    if (key === OWN_KEY) own = works;
    if (!library.failure)
      store.write(MIGRATED_KEY, JSON.stringify(Object.assign(migrated, { [key]: state })));
  }
  return own;
}

/** What the user had changed under a link. `original` is the link's own scenario, if it has one. */
export function changesUnder(link: string, library: Library, original?: Work): DraftWorks {
  const { store } = library;
  const key = `${OWN_KEY}.${digest(link)}`;
  const works = addDraft(library, key, readDraft(store, key), original?.text);
  if (!original || !(works.scenario ?? works.robot)) return works;
  const { lives = original.lives ?? DEFAULT_LIVES } = works.scenario ?? {};
  const robots = works.robot ? [works.robot.id] : original.robots;
  const scenario = works.scenario
    ? library.edit(works.scenario.id, { lives, robots })
    : library.add({ ...original, robots });
  return { ...works, scenario };
}
