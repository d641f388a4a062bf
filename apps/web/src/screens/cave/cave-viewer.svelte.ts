import type { CaveRef } from '@robotwar/exercises/internal/games';
import { RULES, type Action, type RulesName } from '@robotwar/wumpus';
import { viewOf } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, type Cave } from '@robotwar/wumpus/internal/viewing';
import { caveOf, type CaveChoice } from '../../documents/cave.ts';
import { drawSeed } from '../../documents/seed.ts';
import type { Work } from '../../documents/work.ts';
import { notices } from '../../platform/notices.svelte.ts';
import type { AgentChoice, AgentSetup } from '../../workers/cave-tasks.ts';
import { Job } from '../../workers/job.svelte.ts';
import { workspace } from '../../workspace/workspace.svelte.ts';

export function agentOf({ id, name, text }: Work): AgentChoice {
  return { name, code: text, work: id };
}

/** What the cave screens add to a session: the clock, and the work done in workers. */
class CaveViewer {
  session = $state.raw(
    new CaveSession({ cave: caveOf({ rules: 'course', seed: 0 }), player: 'person', actions: [] }),
  );
  isWatching = $state(false);
  isCoached = $state(false);
  readonly agentGame = new Job('agentGame');
  readonly coach = new Job('coach');
  readonly review = new Job('review');
  readonly cave: Cave = $derived(this.session.record.cave);
  /** Undefined while the user plays. */
  readonly agent = $derived(workspace.cavePlayer);
  readonly work = $derived(workspace.find(workspace.session.cave.work));
  readonly rules = $derived(RULES[this.cave.rules]);
  readonly view = $derived(viewOf(this.session.shown));
  /** Whether the end is known to the viewer: an agent's is not, until it has been shown. */
  readonly isSettled = $derived(
    this.session.game.isOver && (!this.agent || this.session.isAtEnd || !!this.review.latest),
  );
  #choice: CaveChoice | undefined;

  /** Turns to the cave that a link, a file or a reload has brought, if there is one. */
  follow(choice: CaveChoice): void {
    if (choice !== this.#choice) this.start(choice, this.agent);
  }

  /** Starts afresh, with the user as the player unless an agent is given. It stops at `move`. */
  start(choice: CaveChoice, agent?: AgentChoice, move?: number): void {
    let cave: Cave;
    try {
      cave = caveOf(choice, workspace.find(choice.work));
    } catch (problem) {
      notices.complain(problem, 'cave');
      return workspace.enterCave(this.#choice ?? { rules: 'course', seed: drawSeed() });
    }
    notices.settle('cave');
    workspace.enterCave((this.#choice = choice));
    workspace.cavePlayer = agent;
    this.session = new CaveSession({ cave, player: agent ? 'agent' : 'person', actions: [] });
    this.isWatching = agent !== undefined && move === undefined;
    this.review.clear();
    this.agentGame.clear();
    if (agent) void this.#askAgent({ cave, agent }, move);
  }

  /** The same player starts again, in its present version. */
  restart(changes: Partial<CaveChoice> = {}): void {
    const work = workspace.find(this.agent?.work);
    this.start({ ...workspace.session.cave, ...changes }, work ? agentOf(work) : this.agent);
  }

  newCave(): void {
    this.restart({ work: undefined, size: undefined, seed: drawSeed() });
  }

  /** An opened cave stays, and keeps its new rules. A random one is drawn again under them. */
  changeRules(rules: RulesName): void {
    this.restart({ rules });
    if (this.work && this.cave.rules === rules) workspace.library.edit(this.work.id, { rules });
  }

  /** Plays a game of a measurement again, with the code that played it then. */
  watchAgain(
    { seed }: CaveRef,
    settings: Pick<CaveChoice, 'rules' | 'size'>,
    work: Work,
    move?: number,
  ): void {
    this.start({ rules: settings.rules, size: settings.size, seed }, agentOf(work), move);
  }

  act(action: Action): void {
    this.session = this.session.act(action);
  }

  show(moves: number): void {
    this.isWatching = false;
    this.session = this.session.goTo(moves);
  }

  toggleWatching(): void {
    if (this.session.canAct) return;
    if (!this.isWatching) this.session = this.session.forPlayback();
    this.isWatching = !this.isWatching;
  }

  /** A beat of the clock while a game is watched. */
  tick(): void {
    this.session = this.session.goTo(this.session.cursor + 1);
    if (this.session.isAtEnd && !this.agentGame.isRunning) this.isWatching = false;
  }

  async #askAgent(setup: AgentSetup, move = 0): Promise<void> {
    await this.agentGame.start(setup);
    const { input, latest } = this.agentGame;
    if (latest && input === setup) this.session = this.session.withProgress(latest).goTo(move);
  }
}

export const viewer = new CaveViewer();
