import type { CaveRef } from '@robotwar/exercises/internal/games';
import { RULES, type Action, type RulesName } from '@robotwar/wumpus';
import { faultCost, viewOf } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, type Cave } from '@robotwar/wumpus/internal/viewing';
import { agentOf, type AgentChoice } from '../../documents/agent-choice.ts';
import { caveOf, type CaveChoice } from '../../documents/cave.ts';
import { drawSeed } from '../../documents/seed.ts';
import type { Work } from '../../documents/work.ts';
import { notices } from '../../platform/notices.svelte.ts';
import type { AgentSetup } from '../../workers/cave-tasks.ts';
import { Job } from '../../workers/job.svelte.ts';
import type { CaveGame } from '../../workspace/session.ts';
import { workspace } from '../../workspace/workspace.svelte.ts';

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
  readonly agent = $derived(workspace.session.game.player);
  readonly work = $derived(workspace.find(workspace.session.cave.work));
  readonly rules = $derived(RULES[this.cave.rules]);
  readonly view = $derived(viewOf(this.session.shown));
  /** As an evaluation counts it: with the cost of a fault. */
  readonly finalScore = $derived(
    this.session.game.score - (this.session.record.fault ? faultCost(this.session.game) : 0),
  );
  /** At the move on show. */
  readonly score = $derived(this.session.isAtEnd ? this.finalScore : this.view.score);
  /** Whether the end is known to the viewer: an agent's is not, until it has been shown. */
  readonly isSettled = $derived(
    this.session.game.isOver && (!this.agent || this.session.isAtEnd || !!this.review.latest),
  );
  #choice: CaveChoice | undefined;

  /** Turns to the cave that a link, a file or a reload has brought, if there is one. */
  follow(choice: CaveChoice): void {
    if (choice === this.#choice || this.#enter(choice, workspace.session.game)) return;
    workspace.enterCave({ rules: 'course', seed: drawSeed() });
  }

  /** Starts afresh, with the user as the player unless an agent is given. It stops at `move`. */
  start(choice: CaveChoice, agent?: AgentChoice, move?: number): void {
    this.#enter(choice, { player: agent, cursor: move });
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
    work: Pick<Work, 'id' | 'name' | 'text'>,
    move?: number,
  ): void {
    this.start({ rules: settings.rules, size: settings.size, seed }, agentOf(work), move);
  }

  act(action: Action): void {
    this.#goOn(this.session.act(action));
  }

  show(moves: number): void {
    this.isWatching = false;
    this.#goOn(this.session.goTo(moves));
  }

  toggleWatching(): void {
    if (this.session.canAct) return;
    if (!this.isWatching) this.#goOn(this.session.forPlayback());
    this.isWatching = !this.isWatching;
  }

  /** A beat of the clock while a game is watched. */
  tick(): void {
    this.#goOn(this.session.goTo(this.session.cursor + 1));
    if (this.session.isAtEnd && !this.agentGame.isRunning) this.isWatching = false;
  }

  /** Tells whether there is such a cave. If not, the game on show stays. */
  #enter(choice: CaveChoice, game: CaveGame): boolean {
    const { player: agent, actions = [], cursor } = game;
    try {
      const cave = caveOf(choice, workspace.find(choice.work));
      this.session = new CaveSession({ cave, player: agent ? 'agent' : 'person', actions }, cursor);
    } catch (problem) {
      notices.complain(problem, 'cave');
      return false;
    }
    notices.settle('cave');
    workspace.enterCave((this.#choice = choice), game);
    this.isWatching = agent !== undefined && cursor === undefined;
    this.review.clear();
    this.agentGame.clear();
    if (agent) void this.#askAgent({ cave: this.cave, agent }, cursor);
    return true;
  }

  /** Shows a later state of the same game, and notes it for a reload. */
  #goOn(session: CaveSession): void {
    if (session === this.session) return;
    this.session = session;
    const { agent: player } = this;
    const actions = player ? undefined : session.record.actions;
    workspace.enterCave(workspace.session.cave, { player, actions, cursor: session.cursor });
  }

  async #askAgent(setup: AgentSetup, move = 0): Promise<void> {
    await this.agentGame.start(setup);
    const { input, latest } = this.agentGame;
    if (latest && input === setup) this.session = this.session.withProgress(latest).goTo(move);
  }
}

export const viewer = new CaveViewer();
