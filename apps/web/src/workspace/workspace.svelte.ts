import { RoboCop, type RobotTypes } from '@robotwar/core';
import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { checkScenario } from '@robotwar/core/internal/scenario';
import type { Cave } from '@robotwar/wumpus/internal/viewing';
import type { BattleSource } from '../workers/battle-source.ts';
import { notices } from '../platform/notices.svelte.ts';
import { store } from '../platform/storage.ts';
import type { BattleSetup } from '../workers/robot-tasks.ts';
import { Inspection } from '../workers/inspection.svelte.ts';
import { draftKey, readEdits, saveEdits, type Draft } from '../documents/draft.ts';
import { EXAMPLES } from '../documents/examples.ts';
import { drawSeed } from '../documents/seed.ts';

const BLANK: Draft = {
  scenario: EXAMPLES.demo!,
  lives: DEFAULT_LIVES,
  robot: undefined,
  agent: undefined,
};

/** A battle that is not the scenario's own: a replay, or a game of a duel. */
export interface ExternalBattle {
  readonly title: string;
  readonly source: BattleSource;
}

/** The user's classes stay in the sandbox. Reading a scenario needs only their names. */
export function standInsFor(types: readonly { name: string }[]): RobotTypes {
  return Object.fromEntries(types.map(({ name }) => [name, RoboCop]));
}

/** What the user is working on, which all screens share. */
class Workspace {
  readonly draft: Draft = $state({ ...BLANK });
  seed = $state(drawSeed());
  externalBattle: ExternalBattle | undefined = $state.raw();
  cave: Cave | undefined = $state.raw();
  isFromLink = $state(false);
  isEdited = $state(false);
  #key = draftKey();
  #original = BLANK;

  readonly robot = new Inspection('inspectRobot', () => this.draft.robot);
  readonly standIns = $derived(standInsFor(this.robot.report?.types ?? []));
  readonly report = $derived(checkScenario(this.draft.scenario, this.standIns));

  /** Undefined while the scenario has an error, or the robot's code is being read. */
  readonly setup: BattleSetup | undefined = $derived.by(() => {
    const { scenario } = this.report;
    if (scenario === undefined || this.robot.isPending) return undefined;
    const needsCode = scenario.robots.some(({ type }) => Object.hasOwn(this.standIns, type));
    const code = needsCode ? this.draft.robot : undefined;
    return { scenario, seed: this.seed, lives: this.draft.lives, code };
  });

  /** Turns to the user's own draft, or to what a link holds. */
  open(link?: string, shared: Partial<Draft> = {}): void {
    this.#key = draftKey(link);
    this.#original = { ...BLANK, ...shared };
    const edits = readEdits(this.#key);
    Object.assign(this.draft, this.#original, edits);
    this.isFromLink = link !== undefined;
    this.isEdited = Object.keys(edits).length > 0;
    this.externalBattle = undefined;
  }

  edit(edits: Partial<Draft>): void {
    Object.assign(this.draft, edits);
    this.isEdited = true;
    this.externalBattle = undefined;
    if (!saveEdits(this.#key, edits)) {
      notices.complain('This browser cannot store your draft. Download your work to keep it.');
    }
  }

  /** Replaces a whole text, and offers to undo that. */
  replace(field: 'scenario' | 'robot' | 'agent', text: string, message: string): void {
    const undo = this.#undoOf({ [field]: this.draft[field] });
    notices.tell(message, undo);
    this.edit({ [field]: text });
  }

  discardEdits(): void {
    notices.tell('Your changes are discarded.', this.#undoOf(readEdits(this.#key)));
    store(this.#key, undefined);
    Object.assign(this.draft, this.#original);
    this.isEdited = false;
  }

  playSeed(seed = drawSeed()): void {
    this.seed = seed;
    this.externalBattle = undefined;
  }

  /** An undo belongs to the draft that was open: it must never write into another. */
  #undoOf(before: Partial<Draft>): () => void {
    const key = this.#key;
    return () => (key === this.#key ? this.edit(before) : saveEdits(key, before));
  }
}

export const workspace = new Workspace();
