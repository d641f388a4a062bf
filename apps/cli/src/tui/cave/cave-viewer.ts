import type { Point } from '@robotwar/core';
import { AgentRun, type Review } from '@robotwar/wumpus';
import { canReview } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, progressOf, type GameRecord } from '@robotwar/wumpus/internal/viewing';
import { Piscina } from 'piscina';
import type { Cave, CaveOptions, OpenCave } from '../../wumpus/cave.ts';
import { redraw } from '../ui/screen.ts';
import { clamp } from '../ui/text.ts';
import { Ticker } from '../ui/ticker.ts';
import { guarded } from '../watchdog.ts';

const SPEEDS = [1, 2, 4, 8, 16];
const FIRST_SPEED = 2;

// The solver's first answer takes seconds and makes later ones quick, so one thread gives them all.
const solver = new Piscina<GameRecord, Review>({
  filename: new URL('review-worker.js', import.meta.url).href,
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: Infinity,
});

/** What the cave screen adds to a session: the clock, the running agent and the review. */
export class CaveViewer {
  readonly options: CaveOptions;
  readonly ticker = new Ticker(SPEEDS, FIRST_SPEED, () => {
    this.stepForward();
    if (this.session.isOver && this.session.isAtEnd) this.ticker.stop();
  });
  cave!: Cave;
  session!: CaveSession;
  review: Review | undefined;
  /** Why a finished game has no review, or has none yet. */
  noReview = '';
  isCoached = false;
  /** The middle of a large cave's map: the player's cell, unless the user has scrolled away. */
  centre!: Point;
  /** The answer to the last key. */
  notice = '';
  readonly #loaded: OpenCave['loaded'];
  readonly #closing = new AbortController();
  /** Absent if the user plays. */
  #run: AgentRun | undefined;

  constructor({ cave, loaded }: OpenCave, options: CaveOptions) {
    this.options = options;
    this.#loaded = loaded;
    this.enter(cave);
  }

  enter(cave: Cave): void {
    const agent = this.#loaded?.agent;
    const { world, rules, seed } = (this.cave = cave);
    this.review = undefined;
    this.noReview = '';
    this.#run = agent && guarded('the agent', () => new AgentRun({ world, rules, seed, agent }));
    if (agent) this.ticker.start();
    else this.ticker.stop();
    const progress = this.#run ? progressOf(this.#run) : { actions: [] };
    this.show(new CaveSession({ cave, player: agent ? 'agent' : 'person', ...progress }));
  }

  /** The first sight of a finished game starts its review. */
  show(session: CaveSession): void {
    this.session = session;
    this.centre = session.shown.now.cell;
    if (!session.isOver || this.noReview) return;
    this.ticker.stop();
    if (canReview(session.game)) void this.#review();
    else this.noReview = 'Only a 4 x 4 cave can be solved and its moves graded.';
  }

  /** Shows the next move, asking the agent for it if it has not been made. */
  stepForward(): void {
    let { session } = this;
    const run = this.#run;
    if (run && session.isAtEnd && !session.isOver) {
      guarded('the agent', () => run.step());
      session = session.withProgress(progressOf(run));
    }
    this.show(session.goTo(session.cursor + 1));
  }

  togglePlay(): void {
    if (this.ticker.isRunning) return this.ticker.stop();
    const from = this.session.forPlayback();
    if (from !== this.session) this.show(from);
    this.ticker.start();
  }

  nextMistake(): void {
    if (this.review === undefined) return;
    const next = this.session.nextMistake(this.review);
    if (next) this.show(next);
    else this.notice = 'No move cost anything.';
  }

  scrollBy(by: Point): void {
    const [{ width, height }, { x, y }] = [this.cave.world, this.centre];
    this.centre = { x: clamp(x + by.x, 0, width - 1), y: clamp(y + by.y, 0, height - 1) };
  }

  async close(): Promise<void> {
    this.ticker.stop();
    this.#closing.abort();
    await this.#loaded?.dispose();
  }

  async #review(): Promise<void> {
    const { record } = this.session;
    const show = (outcome: Review | string): void => {
      // The user may have gone on to another game.
      if (this.session.record !== record) return;
      if (typeof outcome === 'string') this.noReview = outcome;
      else this.review = outcome;
      redraw();
    };
    let seconds = 0;
    const wait = (): void =>
      show(`Solving the cave to grade each move (${seconds++} s). The keys still work.`);
    wait();
    const clock = setInterval(wait, 1000);
    const solved = solver.run(record, { signal: this.#closing.signal });
    show(await solved.catch((error: Error) => `The solver failed: ${error.message}`));
    clearInterval(clock);
  }
}
