import type { CaveChoice } from '../documents/cave.ts';
import { migrateDrafts, type DraftWorks } from '../documents/draft.ts';
import { Library, type Changes } from '../documents/library.ts';
import { drawSeed } from '../documents/seed.ts';
import type { Kind, Work } from '../documents/work.ts';
import { browserStore, type StorageFailure } from '../platform/storage.ts';
import type { AgentChoice } from '../workers/cave-tasks.ts';
import { readSession, writeSession, type ExternalBattle, type Session } from './session.ts';

/** The user's works, and which of them this tab has open. Opening one never changes another. */
class Workspace {
  works: readonly Work[] = $state.raw([]);
  storageFailure: StorageFailure | undefined = $state();
  session: Session = $state.raw(readSession());
  /** Who plays the cave on show. Undefined while a person does. */
  cavePlayer: AgentChoice | undefined = $state.raw();
  /** Counts the times that a work was opened, which a copy made by typing is not. */
  openings = $state(0);
  readonly library = new Library(browserStore, () => this.#mirror());

  constructor() {
    this.openAll(migrateDrafts(browserStore, this.library));
    this.#mirror();
  }

  ofKind(kind: Kind): Work[] {
    return this.works.filter((work) => work.kind === kind);
  }

  find(id: string | undefined): Work | undefined {
    return this.works.find((work) => work.id === id);
  }

  /** What is open in a place: a work, or one of the built-in ones, by default the first. */
  openIn(place: string, builtIn: readonly Work[]): Work {
    const id = this.session.open[place];
    return this.find(id) ?? builtIn.find((work) => work.id === id) ?? builtIn[0]!;
  }

  open(work: Work, place: string = work.kind): void {
    this.openings++;
    if (work.kind === 'replay') {
      this.watch({ title: `Replay of ${work.name}`, source: { name: work.name, replay: work.id } });
    } else if (work.kind === 'cave') {
      this.cavePlayer = undefined;
      this.enterCave({ work: work.id, rules: work.rules ?? 'course', seed: drawSeed() });
    } else this.#put(work, place);
  }

  openAll(works: DraftWorks): void {
    for (const work of Object.values(works)) if (work) this.open(work);
    this.#change({});
  }

  /** Returns the work as it is now: for an example or a starter, a copy, which takes its place. */
  edit(work: Work, changes: Changes, place: string = work.kind): Work {
    const own = work.isBuiltIn
      ? this.library.copy({
          ...work,
          name: `My ${work.name.replace(/^\p{Lu}/u, (first) => first.toLowerCase())}`,
          origin: work.id,
        })
      : work;
    this.#put(own, place);
    return this.library.edit(own.id, changes);
  }

  /** Notes a score beside the version that got it. */
  keepScore(work: Work, against: string, score: string): void {
    this.library.keepVersion(work.id, { text: work.text, scores: { [against]: score } });
  }

  playSeed(seed = drawSeed()): void {
    this.#change({ seed, battle: undefined });
  }

  /** Without a battle, the scenario's own. */
  watch(battle?: ExternalBattle): void {
    this.#change({ battle });
  }

  enterCave(cave: CaveChoice): void {
    this.#change({ cave });
  }

  /** Takes in another tab's change. If that has begun on the starter that is open here, so does this. */
  follow(key: string): void {
    const added = this.library.follow(key);
    if (added?.origin === undefined) return;
    const places = Object.entries(this.session.open).filter(([, id]) => id === added.origin);
    for (const [place] of places) this.#put(added, place);
    const isUnchosen = !Object.hasOwn(this.session.open, added.kind);
    if (isUnchosen && added.origin.startsWith(`${added.kind}:`)) this.#put(added, added.kind);
  }

  #put({ id, kind }: Work, place: string): void {
    const battle = kind === 'scenario' ? undefined : this.session.battle;
    if (this.session.open[place] === id && battle === this.session.battle) return;
    this.#change({ open: { ...this.session.open, [place]: id }, battle });
  }

  #change(changes: Partial<Session>): void {
    this.session = { ...this.session, ...changes };
    writeSession(this.session);
  }

  #mirror(): void {
    this.works = this.library.works;
    this.storageFailure = this.library.failure;
  }
}

export const workspace = new Workspace();
