import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { SvelteMap } from 'svelte/reactivity';
import type { StorageFailure, Store } from '../platform/storage.ts';
import { deservesVersion, isGoingBack, withScores, withVersion } from './versions.ts';
import { compareNames, withSuffix, workFrom, type Content, type Work } from './work.ts';

/** The format's version is in the key, so that a later one can never be overwritten by this one. */
const PREFIX = 'robotwar.work.2.';
const LONGEST_NAME = 80;

export type Changes = Partial<Omit<Content, 'kind'>>;

/** All that a user has. Each work has a key of its own, so no tab writes over another's. */
export class Library {
  readonly #works = new SvelteMap<string, Work>();
  /** The works that exist only in this tab, and why. */
  readonly #unsaved = new SvelteMap<string, StorageFailure>();

  constructor(readonly store: Store) {
    for (const key of store.keys()) this.#load(key);
  }

  get works(): Work[] {
    return [...this.#works.values()].sort((a, b) => compareNames(a.name, b.name));
  }

  get failure(): StorageFailure | undefined {
    return [...this.#unsaved.values()][0];
  }

  get(id: string): Work | undefined {
    return this.#works.get(id);
  }

  /** Returns the same work if there is one already. It never replaces any. */
  add(content: Content, id?: string): Work {
    const facts = ({ kind, text, lives = DEFAULT_LIVES, rules, robots = [] }: Content): string =>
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
    const content = { kind, name: this.#freeName(kind, name), text, lives, robots, rules, origin };
    return this.#save({ ...content, id, at: Date.now(), versions: [] });
  }

  edit(id: string, changes: Changes): Work {
    const known = this.#works.get(id)!;
    const old = this.#latest(id)!;
    const { text = old.text, name = old.name } = changes;
    const now = Date.now();
    let { versions } = old;
    if (text !== old.text) {
      const isRestored = isGoingBack(versions, text);
      if (isRestored || old.text !== known.text || deservesVersion(old, text, now))
        versions = withVersion(versions, { text: old.text, at: now });
      if (isRestored) versions = withVersion(versions, { text, at: now, isRestored });
    }
    return this.#save({
      ...old,
      ...changes,
      name: name === old.name ? name : this.#freeName(old.kind, name),
      at: text === old.text ? old.at : now,
      versions,
    });
  }

  /** Makes an earlier text the present one, and keeps the present one as a version. */
  restore(id: string, text: string): void {
    const work = this.#latest(id)!;
    const versions = withVersion(work.versions, { text: work.text, at: Date.now() });
    this.#save({ ...work, versions });
    this.edit(id, { text });
  }

  /** Notes a score beside the text that got it. The label tells it from that text's other scores. */
  keepScore(id: string, text: string, label: string, score: string): void {
    const work = this.#latest(id);
    const scored = { text, at: Date.now(), scores: { [label]: score } };
    if (work) this.#save({ ...work, versions: withScores(work.versions, scored) });
  }

  remove(id: string): void {
    this.#works.delete(id);
    this.#unsaved.delete(id);
    this.store.write(PREFIX + id, undefined);
    // There may be room for them now.
    for (const unsaved of [...this.#unsaved.keys()]) this.#save(this.#works.get(unsaved)!);
  }

  /** Takes in what another tab has stored under a key. Returns the id, if the key is a work's. */
  follow(key: string): string | undefined {
    const id = key.slice(PREFIX.length);
    if (!key.startsWith(PREFIX) || this.#unsaved.has(id)) return undefined;
    this.#works.delete(id);
    this.#load(key);
    return id;
  }

  /** Another tab may have written since this one last heard of it. */
  #latest(id: string): Work | undefined {
    return (!this.#unsaved.has(id) && this.#load(PREFIX + id)) || this.get(id);
  }

  #load(key: string): Work | undefined {
    if (!key.startsWith(PREFIX)) return undefined;
    const work = workFrom(key.slice(PREFIX.length), this.store.fields(key));
    if (work) this.#works.set(work.id, work);
    return work;
  }

  #freeName(kind: Content['kind'], wanted: string): string {
    const stem = wanted.trim().slice(0, LONGEST_NAME) || kind;
    const taken = new Set(this.works.filter((work) => work.kind === kind).map(({ name }) => name));
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = withSuffix(kind, stem, ` ${copy}`);
    return name;
  }

  #save(work: Work): Work {
    this.#works.set(work.id, work);
    const failure = this.store.write(PREFIX + work.id, JSON.stringify({ ...work, id: undefined }));
    if (failure) this.#unsaved.set(work.id, failure);
    else this.#unsaved.delete(work.id);
    return work;
  }
}
