import { loadAgent, type LoadedAgent } from '@robotwar/programs/internal/loading';
import { commandLine } from '@robotwar/programs/internal/system';
import { AgentRun, type Review } from '@robotwar/wumpus';
import { advise, canReview, type Advice } from '@robotwar/wumpus/internal/analysis';
import { CaveSession, progressOf } from '@robotwar/wumpus/internal/viewing';
import { printingNotes } from '../../io/notes.ts';
import { chooseWorld, type ChosenWorld } from '../../wumpus/choose-world.ts';
import type { AgentOptions, WorldOptions } from '../../wumpus/options.ts';
import { Model } from '../model.ts';
import { Ticker } from '../ticker.ts';
import { clamp, type Point } from '../ui/text.ts';
import { guarded } from '../watchdog.ts';
import { reviewInBackground } from './reviewer.ts';

const SPEEDS = [1, 2, 4, 8, 16];
const FIRST_SPEED = 2;
const UNSOLVABLE = 'Only a 4 x 4 cave can be solved and its moves graded.';

export type CaveOptions = WorldOptions & AgentOptions;

export type ReviewState =
  | { readonly kind: 'none'; readonly why: string }
  | { readonly kind: 'solving'; seconds: number }
  | { readonly kind: 'done'; readonly review: Review };

/** What the cave screen adds to a session: the clock, the running agent, the coach and the review. */
export class CaveViewer extends Model {
  readonly options: CaveOptions;
  readonly ticker = new Ticker(SPEEDS, FIRST_SPEED, () => this.#tick());
  cave!: ChosenWorld;
  session!: CaveSession;
  review: ReviewState | undefined;
  isCoached = false;
  /** How far the user has scrolled a large cave away from the player. */
  scroll = { x: 0, y: 0 };
  /** The answer to the last key. */
  notice = '';
  readonly #loaded: LoadedAgent | undefined;
  /** Absent if the user plays. */
  #run: AgentRun | undefined;
  #advice: Advice | undefined;

  constructor(cave: ChosenWorld, options: CaveOptions, loaded?: LoadedAgent) {
    super();
    this.options = options;
    this.#loaded = loaded;
    this.enter(cave);
  }

  get advice(): Advice | undefined {
    return this.isCoached ? (this.#advice ??= advise(this.session.shown)) : undefined;
  }

  /** The command that opens this cave again, if it is a random one. */
  get command(): string | undefined {
    const { rules, seed, file } = this.cave;
    const { size, agent, sandbox } = this.options;
    if (file !== undefined) return undefined;
    return commandLine([
      ...['wumpus', 'play', '--rules', rules, '--seed', seed],
      ...(size ? ['--size', `${size.width}x${size.height}`] : []),
      ...(agent === undefined ? [] : ['--agent', agent]),
      ...(sandbox ? ['--sandbox'] : []),
    ]);
  }

  enter(cave: ChosenWorld): void {
    const agent = this.#loaded?.agent;
    const { world, rules, seed } = (this.cave = cave);
    this.review = undefined;
    this.#run = agent && guarded('the agent', () => new AgentRun({ world, rules, seed, agent }));
    if (agent) this.ticker.start();
    else this.ticker.stop();
    const progress = this.#run ? progressOf(this.#run) : { actions: [] };
    this.show(new CaveSession({ cave, player: agent ? 'agent' : 'person', ...progress }));
  }

  enterNewCave(): void {
    this.enter(chooseWorld(undefined, { rules: this.cave.rules, size: this.options.size }));
  }

  /** The first sight of a finished game starts its review. */
  show(session: CaveSession): void {
    this.session = session;
    this.#advice = undefined;
    this.scroll = { x: 0, y: 0 };
    if (!session.isOver || this.review) return;
    this.ticker.stop();
    if (canReview(session.game)) void this.#review();
    else this.review = { kind: 'none', why: UNSOLVABLE };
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
    if (this.review?.kind !== 'done') return;
    const next = this.session.nextMistake(this.review.review);
    if (next) this.show(next);
    else this.notice = 'No move cost anything.';
  }

  scrollBy(by: Point): void {
    const { world, now } = this.session.shown;
    const x = clamp(now.cell.x + this.scroll.x + by.x, 0, world.width - 1);
    const y = clamp(now.cell.y + this.scroll.y + by.y, 0, world.height - 1);
    this.scroll = { x: x - now.cell.x, y: y - now.cell.y };
  }

  async close(): Promise<void> {
    this.ticker.stop();
    await this.#loaded?.dispose();
  }

  #tick(): void {
    this.stepForward();
    if (this.session.isOver && this.session.isAtEnd) this.ticker.stop();
    this.changed();
  }

  async #review(): Promise<void> {
    const solving = { kind: 'solving' as const, seconds: 0 };
    this.review = solving;
    const clock = setInterval(() => {
      solving.seconds++;
      this.changed();
    }, 1000).unref();
    const outcome = await reviewInBackground(this.session.record).then(
      (review): ReviewState => ({ kind: 'done', review }),
      (error: Error): ReviewState => ({ kind: 'none', why: `The solver failed: ${error.message}` }),
    );
    clearInterval(clock);
    // The user may have gone on to another game.
    if (this.review === solving) this.review = outcome;
    this.changed();
  }
}

export async function openCave(
  path: string | undefined,
  options: CaveOptions,
): Promise<CaveViewer> {
  const loaded =
    options.agent === undefined
      ? undefined
      : await loadAgent(options.agent, { ...printingNotes(), sandbox: options.sandbox });
  try {
    const rules = options.rules ?? (path === undefined ? loaded?.rules : undefined);
    return new CaveViewer(chooseWorld(path, { ...options, rules }), options, loaded);
  } catch (error) {
    await loaded?.dispose();
    throw error;
  }
}
