import type { CaveChoice } from '../documents/cave.ts';
import { migrateDrafts, type DraftWorks } from '../documents/draft.ts';
import { Library, type Changes } from '../documents/library.ts';
import type { Kind, Work } from '../documents/work.ts';
import { notices } from '../platform/notices.svelte.ts';
import { browserStore } from '../platform/storage.ts';
import {
  drawSeed,
  readSession,
  writeSession,
  type CaveGame,
  type ExternalBattle,
  type Session,
} from './session.ts';

/** The user's works, and which of them this tab has open. Opening one never changes another. */
class Workspace {
  readonly library = new Library(browserStore);
  readonly works = $derived(this.library.works);
  session: Session = $state.raw(readSession());
  /** Counts the times that a work was opened, which a copy made by typing is not. */
  openings = $state(0);
  /** The ids of the works that other tabs have changed since the user last did anything in this one. */
  changedElsewhere: string[] = [];

  constructor() {
    this.openAll(migrateDrafts(this.library));
    this.#closeMissing();
  }

  ofKind(kind: Kind): Work[] {
    return this.works.filter((work) => work.kind === kind);
  }

  find(id: string | undefined): Work | undefined {
    return this.works.find((work) => work.id === id);
  }

  /** Each once, less those that are deleted. */
  findAll(ids: readonly (string | undefined)[]): Work[] {
    return [...new Set(ids)].flatMap((id) => this.find(id) ?? []);
  }

  /** What is open in a place: a work, or one of the built-in ones, by default the first. */
  openIn(place: string, builtIn: readonly Work[]): Work {
    const id = this.session.open[place];
    return this.find(id) ?? builtIn.find((work) => work.id === id) ?? builtIn[0]!;
  }

  open(work: Work, place: string = work.kind): void {
    this.openings++;
    this.changedElsewhere = [];
    if (work.kind === 'replay') {
      this.watch({ title: `Replay of ${work.name}`, source: { name: work.name, replay: work.id } });
    } else if (work.kind === 'cave') {
      this.enterCave({ work: work.id, rules: work.rules ?? 'course', seed: drawSeed() });
    } else this.#put(work, place);
  }

  openAll(works: DraftWorks): void {
    for (const work of Object.values(works)) if (work) this.open(work);
    this.#change({});
  }

  /** Returns the work as it is now: for an example or a starter, a copy, which takes its place. */
  edit(work: Work, changes: Changes, place: string = work.kind): Work {
    this.changedElsewhere = [];
    const { nameOfCopy: name = `My ${work.name.replace(/^./, (first) => first.toLowerCase())}` } =
      work;
    const own = work.isBuiltIn ? this.library.copy({ ...work, name, origin: work.id }) : work;
    this.#put(own, place);
    return this.library.edit(own.id, changes);
  }

  restore(work: Work, text: string): void {
    this.changedElsewhere = [];
    this.library.restore(work.id, text);
  }

  remove(id: string): void {
    this.library.remove(id);
    this.openings++;
    this.#closeMissing();
  }

  playSeed(seed = drawSeed()): void {
    this.#change({ seed, battle: undefined });
  }

  /** Without a battle, the scenario's own. */
  watch(battle?: ExternalBattle): void {
    this.#change({ battle });
  }

  enterCave(cave: CaveChoice, game: CaveGame = {}): void {
    this.#change({ cave, game });
  }

  /** Takes in another tab's change to a work. What is open here stays open, unless it is deleted. */
  follow(key: string): void {
    const { open, cave } = this.session;
    const shown = this.findAll([...Object.values(open), cave.work]);
    const id = this.library.follow(key);
    if (id === undefined) return;
    this.changedElsewhere.push(id);
    const deleted = shown.find((work) => work.id === id && !this.find(id));
    if (deleted) {
      this.openings++;
      notices.tell(`“${deleted.name}” was deleted in another tab.`);
    }
    this.#closeMissing();
  }

  /** A deleted cave or replay leaves the screen, so that none shows what a link could not give. */
  #closeMissing(): void {
    const { cave, battle } = this.session;
    if (cave.work !== undefined && !this.find(cave.work))
      this.enterCave({ rules: cave.rules, seed: drawSeed() });
    if (battle && 'replay' in battle.source && !this.find(battle.source.replay)) this.watch();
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
}

export const workspace = new Workspace();
