import { Random, type Drawing, type Mark } from '@robotwar/core';
import { DRAWING_LIMITS, sketchOf, warnOfUnknownOptions } from '@robotwar/core/internal/support';
import { isAction } from '../game/actions.ts';
import { asText, connectAgent, describeBadAction, type Agent, type AgentFactory } from './agent.ts';
import { Game, type Move } from '../game/game.ts';
import type { RulesName } from '../game/rules.ts';
import type { World } from '../game/world.ts';

export interface PlayOptions {
  readonly world: World;
  /** By default `course`. */
  readonly rules?: RulesName;
  readonly agent: AgentFactory;
  /** For the agent's random numbers; by default 0. */
  readonly seed?: number;
  /** `false` spares the agent its drawing. */
  readonly marks?: boolean;
}

/** What an agent drew while it chose a move. */
export interface MoveMarks {
  /** The index of that move. */
  readonly move: number;
  readonly marks: readonly Mark[];
}

/** Something that an agent said. */
export interface Remark {
  /** The index of the move that it was choosing. */
  readonly move: number;
  readonly text: string;
}

/** A throw or an invalid action. It stops the game where it stands, unfinished. */
export interface Fault {
  readonly message: string;
  /** What was thrown, if anything. */
  readonly cause?: unknown;
}

const MOST_REMARKS_A_MOVE = 20;

/** An agent in a world, a move at a time. */
export class AgentRun {
  readonly #options: PlayOptions;
  #agent: Agent | undefined;
  #game!: Game;
  #remarks: Remark[] = [];
  #drawings: MoveMarks[] = [];
  #fault: Fault | undefined;

  constructor(options: PlayOptions) {
    // `{ ...parseWorld(text), agent }` brings the file's notes along, which is no slip.
    const notes = 'notes' in options ? ['notes'] : [];
    const known = ['world', 'rules', 'agent', 'seed', 'marks', ...notes];
    warnOfUnknownOptions('playGame or AgentRun', options, known);
    this.#options = options;
    this.#begin();
  }

  get game(): Game {
    return this.#game;
  }

  get remarks(): readonly Remark[] {
    return this.#remarks;
  }

  get drawings(): readonly MoveMarks[] {
    return this.#drawings;
  }

  get fault(): Fault | undefined {
    return this.#fault;
  }

  get isOver(): boolean {
    return this.#game.isOver || this.#fault !== undefined;
  }

  /** Plays the agent's next move; undefined if the game was over or the agent faulted. */
  step(): Move | undefined {
    if (this.isOver) return undefined;
    const action: unknown = this.#guard(() => this.#agent!.process({ ...this.#game.now.percept }));
    if (this.#fault) return undefined;
    if (!isAction(action)) {
      this.#fault = { message: describeBadAction(action) };
      return undefined;
    }
    const move = this.#game.act(action);
    this.#reportEnd();
    return move;
  }

  /** Plays on to the end. */
  finish(): this {
    while (!this.isOver) this.step();
    return this;
  }

  /** Starts another try: a new game in the same world, for the same agent object. */
  retry(): this {
    this.#begin();
    return this;
  }

  #begin(): void {
    this.#game = new Game(this.#options.world, this.#options.rules);
    this.#remarks = [];
    this.#drawings = [];
    this.#fault = undefined;
    this.#guard(() => (this.#agent ??= this.#createAgent()).initialize?.());
    if (!this.#fault) this.#reportEnd();
  }

  #reportEnd(): void {
    if (this.#game.isOver) this.#guard(() => this.#agent!.gameOver?.(this.#game.score));
  }

  #createAgent(): Agent {
    const { agent: create, seed: gameSeed = 0, marks = true } = this.#options;
    const { rules, world } = this.#game;
    const agent = create();
    // Not the game's own seed, from which the agent could generate the world.
    const seed = new Random(gameSeed, 1).below(2 ** 31 - 1);
    const random = new Random(seed);
    connectAgent(agent, {
      rules,
      size: rules.sizeIsKnown ? { width: world.width, height: world.height } : undefined,
      seed,
      random,
      say: (text) => this.#record(text),
      draw: marks ? (drawing) => this.#draw(drawing, random) : undefined,
    });
    return agent;
  }

  #record(text: unknown): void {
    const move = this.#game.moves.length;
    if (this.#remarks.at(-MOST_REMARKS_A_MOVE)?.move === move) return;
    this.#remarks.push({ move, text: asText(text) });
  }

  #draw(drawing: Drawing, random: Random): void {
    const move = this.#game.moves.length;
    const earlier = this.#drawings.at(-1)?.move === move ? this.#drawings.pop()!.marks : [];
    const { marks, problem } = sketchOf(drawing, DRAWING_LIMITS.perTurn - earlier.length, random);
    this.#drawings.push({ move, marks: [...earlier, ...marks] });
    if (problem !== undefined) this.#record(problem);
  }

  #guard<T>(call: () => T): T | undefined {
    try {
      return call();
    } catch (cause) {
      this.#fault = { message: asText(cause instanceof Error ? cause.message : cause), cause };
      return undefined;
    }
  }
}

/** Lets an agent play one game to its end. */
export function playGame(options: PlayOptions): AgentRun {
  return new AgentRun(options).finish();
}
