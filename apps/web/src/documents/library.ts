import { readFields, type StorageFailure, type Store } from '../platform/storage.ts';
import { deservesVersion, withVersion } from './versions.ts';
import { workFrom, type Content, type Version, type Work } from './work.ts';

/** The format's version is in the key, so that a later one can never be overwritten by this one. */
const PREFIX = 'robotwar.work.2.';
const LONGEST_NAME = 80;

export type Changes = Partial<Omit<Content, 'kind'>>;

/** All that a user has. Each work has a key of its own, so no tab writes over another's. */
export class Library {
  readonly #store: Store;
  readonly #onchange: () => void;
  readonly #works = new Map<string, Work>();
  /** The works that exist only in this tab, and why. */
  readonly #unsaved = new Map<string, StorageFailure>();

  constructor(store: Store, onchange: () => void = () => undefined) {
    this.#store = store;
    this.#onchange = onchange;
    for (const key of store.keys()) this.#load(key);
  }

  get works(): Work[] {
    return [...this.#works.values()].sort((a, b) =>
      a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
  }

  get failure(): StorageFailure | undefined {
    return [...this.#unsaved.values()][0];
  }

  get(id: string): Work | undefined {
    return this.#works.get(id);
  }

  /** Returns the same work if there is one already. It never replaces any. */
  add(content: Content, id?: string): Work {
    const facts = ({ kind, text, lives, rules, robots = [] }: Content): string =>
      JSON.stringify([kind, lives, rules, robots]) + text;
    const wanted = facts(content);
    const same =
      id === undefined ? this.works.find((work) => facts(work) === wanted) : this.get(id);
    return same ?? this.copy(content, id);
  }

  copy(
    { kind, name, text, lives, robots, rules, origin }: Content,
    id = Math.random().toString(36).slice(2),
  ): Work {
    const content = {
      kind,
      name: this.#freeName(kind, name),
      text,
      lives,
      robots,
      rules,
      origin,
    };
    return this.#save({ ...content, id, at: Date.now(), versions: [] });
  }

  edit(id: string, changes: Changes): Work {
    const known = this.#works.get(id)!;
    // Another tab may have written since this one last heard of it.
    const old = (!this.#unsaved.has(id) && this.#load(PREFIX + id)) || known;
    const { text = old.text, name = old.name } = changes;
    const now = Date.now();
    const isKept =
      (old.text !== known.text && text !== old.text) || deservesVersion(old, text, now);
    return this.#save({
      ...old,
      ...changes,
      name: name === old.name ? name : this.#freeName(old.kind, name),
      at: text === old.text ? old.at : now,
      versions: isKept ? withVersion(old.versions, { text: old.text, at: now }) : old.versions,
    });
  }

  keepVersion(id: string, version: Omit<Version, 'at'>): void {
    const work = (!this.#unsaved.has(id) && this.#load(PREFIX + id)) || this.get(id);
    if (work)
      this.#save({ ...work, versions: withVersion(work.versions, { ...version, at: Date.now() }) });
  }

  remove(id: string): void {
    this.#works.delete(id);
    this.#unsaved.delete(id);
    this.#store.write(PREFIX + id, undefined);
    // There may be room for them now.
    for (const unsaved of [...this.#unsaved.keys()]) this.#save(this.#works.get(unsaved)!);
    this.#onchange();
  }

  /** Takes in what another tab has stored under a key. Returns the work if it is new. */
  follow(key: string): Work | undefined {
    const id = key.slice(PREFIX.length);
    if (!key.startsWith(PREFIX) || this.#unsaved.has(id)) return undefined;
    const isNew = !this.#works.delete(id);
    const work = this.#load(key);
    this.#onchange();
    return isNew ? work : undefined;
  }

  #load(key: string): Work | undefined {
    const work = key.startsWith(PREFIX)
      ? workFrom(key.slice(PREFIX.length), readFields(this.#store, key))
      : undefined;
    if (work) this.#works.set(work.id, work);
    return work;
  }

  #freeName(kind: Content['kind'], wanted: string): string {
    const stem = wanted.trim().slice(0, LONGEST_NAME) || kind;
    const taken = new Set(this.works.filter((work) => work.kind === kind).map(({ name }) => name));
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = stem.replace(/(\.\w+)?$/, ` ${copy}$&`);
    return name;
  }

  #save(work: Work): Work {
    this.#works.set(work.id, work);
    const failure = this.#store.write(PREFIX + work.id, JSON.stringify({ ...work, id: undefined }));
    if (failure) this.#unsaved.set(work.id, failure);
    else this.#unsaved.delete(work.id);
    this.#onchange();
    return work;
  }
}
