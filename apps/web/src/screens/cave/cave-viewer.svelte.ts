import { RULES, type Action, type RulesName } from '@robotwar/wumpus';
import { viewOf } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, type Cave } from '@robotwar/wumpus/internal/viewing';
import { workspace } from '../../workspace/workspace.svelte.ts';
import type { AgentSetup } from '../../workers/cave-tasks.ts';
import { Job } from '../../workers/job.svelte.ts';
import { randomCave } from '../../documents/cave.ts';

/** What the cave screens add to a session: the clock, and the work done in workers. */
class CaveViewer {
  cave: Cave = $state.raw((workspace.cave ??= randomCave('course')));
  session = $state.raw(new CaveSession({ cave: this.cave, player: 'person', actions: [] }));
  /** Undefined while the user plays. */
  agent: AgentSetup['agent'] | undefined = $state.raw();
  isWatching = $state(false);
  isCoached = $state(false);
  readonly agentGame = new Job('agentGame');
  readonly coach = new Job('coach');
  readonly review = new Job('review');

  readonly rules = $derived(RULES[this.cave.rules]);
  readonly view = $derived(viewOf(this.session.shown));
  /** Whether the end is known to the viewer: an agent's is not, until it has been shown. */
  readonly isSettled = $derived(
    this.session.game.isOver && (!this.agent || this.session.isAtEnd || !!this.review.latest),
  );

  /** Starts afresh, with the user as the player unless an agent is given. */
  start(cave: Cave, agent?: AgentSetup['agent']): void {
    this.cave = workspace.cave = cave;
    this.agent = agent;
    this.session = new CaveSession({ cave, player: agent ? 'agent' : 'person', actions: [] });
    this.isWatching = agent !== undefined;
    this.review.clear();
    this.agentGame.clear();
    if (agent) void this.#askAgent({ cave, agent });
  }

  newCave(rules: RulesName = this.cave.rules): void {
    this.start(randomCave(rules), this.agent);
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

  async #askAgent(setup: AgentSetup): Promise<void> {
    await this.agentGame.start(setup);
    if (this.agentGame.latest) this.session = this.session.withProgress(this.agentGame.latest);
  }
}

export const viewer = new CaveViewer();
