import { RULES, type Action, type RulesName } from '@robotwar/wumpus';
import { viewOf } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, type Cave } from '@robotwar/wumpus/internal/viewing';
import { agentOf, caveOf, type AgentChoice, type CaveChoice } from '../../documents/cave.ts';
import { notices } from '../../platform/notices.svelte.ts';
import { CavePlayback } from '../../views/cave/cave-playback.svelte.ts';
import { Job } from '../../workers/job.svelte.ts';
import { drawSeed, type CaveGame } from '../../workspace/session.ts';
import { workspace } from '../../workspace/workspace.svelte.ts';

/** What the cave screens add to a playback: a person's moves, and the work done in workers. */
class CaveViewer extends CavePlayback {
  isCoached = $state(false);
  readonly #agentGame = new Job('agentGame');
  readonly coach = new Job('coach');
  readonly review = new Job('review');
  readonly cave: Cave = $derived(this.session.record.cave);
  /** Undefined while the user plays. */
  readonly agent = $derived(workspace.session.game.player);
  readonly work = $derived(workspace.find(workspace.session.cave.work));
  readonly rules = $derived(RULES[this.cave.rules]);
  readonly view = $derived(viewOf(this.session.shown));
  /** Whether the end is known to the viewer: an agent's is not, until it has been shown. */
  readonly isSettled = $derived(
    this.session.game.isOver && (!this.agent || this.session.isAtEnd || !!this.review.latest),
  );
  #choice: CaveChoice | undefined;

  override get isThinking(): boolean {
    return this.#agentGame.isRunning;
  }

  /** Turns to the cave that a link, a file or a reload has brought, if there is one. */
  follow(choice: CaveChoice): void {
    if (choice === this.#choice || this.#enter(choice, workspace.session.game)) return;
    workspace.enterCave({ rules: 'course', seed: drawSeed() });
  }

  /** Starts afresh, with the user as the player unless an agent is given. */
  start(player?: AgentChoice, changes: Partial<CaveChoice> = {}): void {
    this.#enter({ ...workspace.session.cave, ...changes }, { player });
  }

  /** The same player starts again, in its present version. */
  restart(changes?: Partial<CaveChoice>): void {
    const work = workspace.find(this.agent?.work);
    this.start(work ? agentOf(work) : this.agent, changes);
  }

  newCave(): void {
    this.restart({ work: undefined, size: undefined, seed: drawSeed() });
  }

  /** An opened cave stays, and keeps its new rules. A random one is drawn again under them. */
  changeRules(rules: RulesName): void {
    this.restart({ rules });
    if (this.work && this.cave.rules === rules) workspace.library.edit(this.work.id, { rules });
  }

  act(action: Action): void {
    this.show(this.session.act(action));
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
    this.isPlaying = agent !== undefined && cursor === undefined;
    this.review.clear();
    this.#agentGame.clear();
    if (agent) void this.#askAgent(agent, cursor);
    return true;
  }

  /** Shows a later state of the same game, and notes it for a reload. */
  protected override show(session: CaveSession): void {
    if (session === this.session) return;
    this.session = session;
    const { agent: player } = this;
    const actions = player ? undefined : session.record.actions;
    workspace.enterCave(workspace.session.cave, { player, actions, cursor: session.cursor });
  }

  async #askAgent(agent: AgentChoice, move = 0): Promise<void> {
    const progress = await this.#agentGame.start([this.cave, agent]);
    // Another game may have begun meanwhile.
    if (progress && progress === this.#agentGame.latest)
      this.session = this.session.withProgress(progress).goTo(move);
  }
}

const cave = caveOf({ rules: 'course', seed: 0 });
export const viewer = new CaveViewer({ cave, player: 'person', actions: [] });
