import { AgentRun, type Action, type Game, type Review } from '@robotwar/wumpus';
import { advise, canReview, type Advice } from '@robotwar/wumpus/internal/analysis';
import { commandLine } from '../../io/options.ts';
import { chooseWorld, type ChosenWorld } from '../../wumpus/choose-world.ts';
import { loadAgent } from '../../loading/load-agent.ts';
import type { LoadedAgent } from '../../loading/loaded.ts';
import type { AgentOptions, WorldOptions } from '../../wumpus/options.ts';
import { Model } from '../model.ts';
import { Ticker } from '../ticker.ts';
import { clamp, type Point } from '../ui/text.ts';
import { guarded } from '../watchdog.ts';
import { gameOf, recordOf } from './game-record.ts';
import { reviewInBackground } from './reviewer.ts';

const SPEEDS = [1, 2, 4, 8, 16];
const FIRST_SPEED = 2;
const UNSOLVABLE = 'Only a 4 x 4 cave can be solved and its moves graded.';

export type CaveOptions = WorldOptions & AgentOptions;

export type ReviewState =
  | { readonly kind: 'none'; readonly why: string }
  | { readonly kind: 'solving'; seconds: number }
  | { readonly kind: 'done'; readonly review: Review };

/** Games in a cave, played by the user or by an agent, and a cursor that looks back over one. */
export class Expedition extends Model {
  readonly options: CaveOptions;
  readonly ticker = new Ticker(SPEEDS, FIRST_SPEED, () => this.#tick());
  cave!: ChosenWorld;
  game!: Game;
  /** Absent if the user plays. */
  run: AgentRun | undefined;
  /** The game after the moves up to the cursor. */
  shown!: Game;
  review: ReviewState | undefined;
  isCoached = false;
  /** How far the user has scrolled a large cave away from the player. */
  scroll = { x: 0, y: 0 };
  /** The answer to the last key. */
  notice = '';
  readonly #loaded: LoadedAgent | undefined;
  #advice: Advice | undefined;

  constructor(cave: ChosenWorld, options: CaveOptions, loaded?: LoadedAgent) {
    super();
    this.options = options;
    this.#loaded = loaded;
    this.enter(cave);
  }

  get isOver(): boolean {
    return this.run?.isOver ?? this.game.isOver;
  }

  /** How many moves are shown. */
  get cursor(): number {
    return this.shown.moves.length;
  }

  get advice(): Advice | undefined {
    return this.isCoached ? (this.#advice ??= advise(this.shown)) : undefined;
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
    this.cave = cave;
    this.review = undefined;
    this.run = agent && guarded('the agent', () => new AgentRun({ ...cave, agent }));
    this.game = this.run?.game ?? gameOf({ ...cave, actions: [] });
    if (agent) this.ticker.start();
    else this.ticker.stop();
    this.#afterMove();
  }

  enterNewCave(): void {
    this.enter(chooseWorld(undefined, { rules: this.cave.rules, size: this.options.size }));
  }

  act(action: Action): void {
    this.game.act(action);
    this.#afterMove();
  }

  /** Shows the game after this many moves. */
  goTo(cursor: number): void {
    const { game } = this;
    const count = clamp(cursor, 0, game.moves.length);
    this.shown = count === game.moves.length ? game : gameOf(recordOf(game, count));
    this.#advice = undefined;
    this.scroll = { x: 0, y: 0 };
  }

  /** Shows the next move, asking the agent for it if it has not been made. */
  stepForward(): void {
    const { run } = this;
    if (this.shown !== this.game || !run || run.isOver) return this.goTo(this.cursor + 1);
    guarded('the agent', () => run.step());
    this.#afterMove();
  }

  togglePlay(): void {
    if (this.ticker.isRunning) return this.ticker.stop();
    if (this.isOver && this.shown === this.game) this.goTo(0);
    this.ticker.start();
  }

  /** Goes to the next move that cost something, or round to the first. */
  nextMistake(): void {
    if (this.review?.kind !== 'done') return;
    const costly = this.review.review.moves.flatMap(({ cost }, at) => (cost > 0 ? [at + 1] : []));
    const next = costly.find((move) => move > this.cursor) ?? costly[0];
    if (next === undefined) this.notice = 'No move cost anything.';
    else this.goTo(next);
  }

  scrollBy(by: Point): void {
    const { world, now } = this.shown;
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
    if (this.isOver && this.shown === this.game) this.ticker.stop();
    this.changed();
  }

  #afterMove(): void {
    this.goTo(Infinity);
    if (!this.isOver) return;
    this.ticker.stop();
    if (canReview(this.game)) void this.#review();
    else this.review = { kind: 'none', why: UNSOLVABLE };
  }

  async #review(): Promise<void> {
    const solving = { kind: 'solving' as const, seconds: 0 };
    this.review = solving;
    const clock = setInterval(() => {
      solving.seconds++;
      this.changed();
    }, 1000).unref();
    const outcome = await reviewInBackground(this.game).then(
      (review): ReviewState => ({ kind: 'done', review }),
      (error: Error): ReviewState => ({ kind: 'none', why: `The solver failed: ${error.message}` }),
    );
    clearInterval(clock);
    // The user may have gone on to another game.
    if (this.review === solving) this.review = outcome;
    this.changed();
  }
}

export async function openExpedition(
  path: string | undefined,
  options: CaveOptions,
): Promise<Expedition> {
  const loaded = options.agent === undefined ? undefined : await loadAgent(options.agent, options);
  try {
    const rules = options.rules ?? (path === undefined ? loaded?.rules : undefined);
    return new Expedition(chooseWorld(path, { ...options, rules }), options, loaded);
  } catch (error) {
    await loaded?.dispose();
    throw error;
  }
}
