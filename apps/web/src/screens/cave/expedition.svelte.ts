import { RULES, type Action, type RulesName } from '@robotwar/wumpus';
import { viewOf } from '@robotwar/wumpus/internal/analysis';
import { workspace } from '../../workspace/workspace.svelte.ts';
import type { AgentSetup } from '../../workers/cave-tasks.ts';
import { Job } from '../../workers/job.svelte.ts';
import { gameOf, randomCave, type Cave, type Play } from '../../documents/cave.ts';

/** The game in the cave, whoever plays it, and the moment of it that is on show. */
class Expedition {
  cave: Cave = $state.raw((workspace.cave ??= randomCave('course')));
  /** Undefined while the user plays. */
  agent: AgentSetup['agent'] | undefined = $state.raw();
  /** How many moves are on show. */
  shown = $state(0);
  isWatching = $state(false);
  isCoached = $state(false);
  readonly agentGame = new Job('agentGame');
  readonly coach = new Job('coach');
  readonly review = new Job('review');
  #ownActions: readonly Action[] = $state.raw([]);

  readonly rules = $derived(RULES[this.cave.rules]);
  readonly play: Play = $derived({
    cave: this.cave,
    actions: this.agent ? (this.agentGame.latest?.actions ?? []) : this.#ownActions,
    untimed: this.agent === undefined,
  });
  readonly game = $derived(gameOf(this.play));
  readonly playOnShow: Play = $derived({
    ...this.play,
    actions: this.play.actions.slice(0, this.shown),
  });
  readonly view = $derived(viewOf(gameOf(this.playOnShow)));
  readonly isAtEnd = $derived(this.shown === this.play.actions.length);
  readonly canAct = $derived(this.agent === undefined && !this.game.isOver);
  /** Whether the end is known to the viewer: an agent's is not, until it has been shown. */
  readonly isSettled = $derived(
    this.game.isOver && (!this.agent || this.isAtEnd || this.review.latest !== undefined),
  );

  /** Starts afresh, with the user as the player unless an agent is given. */
  start(cave: Cave, agent?: AgentSetup['agent']): void {
    this.cave = workspace.cave = cave;
    this.agent = agent;
    this.#ownActions = [];
    this.shown = 0;
    this.isWatching = agent !== undefined;
    this.review.clear();
    this.agentGame.clear();
    if (agent) void this.agentGame.start({ cave, agent });
  }

  newCave(rules: RulesName = this.cave.rules): void {
    this.start(randomCave(rules), this.agent);
  }

  act(action: Action): void {
    if (!this.canAct || !this.rules.actions.includes(action)) return;
    this.#ownActions = [...this.#ownActions, action];
    this.shown = this.#ownActions.length;
  }

  show(moves: number): void {
    this.isWatching = false;
    this.shown = Math.max(0, Math.min(moves, this.play.actions.length));
  }

  toggleWatching(): void {
    if (this.canAct) return;
    if (!this.isWatching && this.isAtEnd) this.shown = 0;
    this.isWatching = !this.isWatching;
  }

  /** A beat of the clock while a game is watched. */
  tick(): void {
    if (!this.isAtEnd) this.shown++;
    if (this.isAtEnd && !this.agentGame.isRunning) this.isWatching = false;
  }
}

export const expedition = new Expedition();
