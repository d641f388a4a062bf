// Version 1 kept one draft, and one more for the changes under each link. They are read, never written.
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { EXAMPLE_WORKS } from './examples.ts';
import type { Library } from './library.ts';
import { digest, livesOr, textOr, type Work } from './work.ts';

const OWN_KEY = 'robotwar.draft.1';
const MIGRATED_KEY = 'robotwar.migrated.2';

export type DraftWorks = Partial<Record<'scenario' | 'robot' | 'agent', Work>>;

/** Adds the fields that were edited, less any that is damaged. Each has the same id every time, so nothing is added twice. */
function addDraft(library: Library, key: string, scenarioBelow?: string): DraftWorks {
  const draft = library.store.fields(key);
  const lives = livesOr(draft.lives);
  function add(kind: keyof DraftWorks, text: unknown, facts = {}): Work | undefined {
    if (typeof text !== 'string') return undefined;
    const name = key === OWN_KEY ? `My ${kind}` : `My changes to a link's ${kind}`;
    const id = digest(`${key} ${kind} ${lives} ${text}`);
    return library.add({ kind, name, text, ...facts }, id);
  }
  const robot = add('robot', draft.robot);
  const text = textOr(draft.scenario) ?? (lives && scenarioBelow);
  const scenario = add('scenario', text, { lives, robots: robot && [robot.id] });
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
    if (key === OWN_KEY) own = addDraft(library, key, EXAMPLE_WORKS[0]!.text);
    else addDraft(library, key);
    if (!library.failure)
      store.write(MIGRATED_KEY, JSON.stringify(Object.assign(migrated, { [key]: state })));
  }
  return own;
}

/** What the user had changed under a link. `original` is the link's own scenario, if it has one. */
export function changesUnder(link: string, library: Library, original?: Work): DraftWorks {
  const works = addDraft(library, `${OWN_KEY}.${digest(link)}`, original?.text);
  if (!original || !(works.scenario ?? works.robot)) return works;
  const { lives = original.lives ?? DEFAULT_LIVES } = works.scenario ?? {};
  const robots = works.robot ? [works.robot.id] : original.robots;
  const scenario = works.scenario
    ? library.edit(works.scenario.id, { lives, robots })
    : library.add({ ...original, robots });
  return { ...works, scenario };
}
