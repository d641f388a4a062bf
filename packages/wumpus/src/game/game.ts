import { warnOfUnknownOptions } from '@robotwar/core/internal/support';
import { ACTIONS, isAction, type Action, type Percept } from './actions.ts';
import { EXIT, isInLine, type Cell, type Direction } from './geometry.ts';
import { Pit, Wumpus } from './hazards.ts';
import { Player } from './player.ts';
import { rulesNamed, type Rules, type RulesName } from './rules.ts';
import { checkWorld, type World } from './world.ts';

/** `left` is climbing out without the gold. */
export type Outcome = 'won' | 'died' | 'left' | 'timeout' | 'unfinished';

export type GameEvent =
  | 'entered'
  | 'turned'
  | 'bumped'
  | 'fell'
  | 'eaten'
  | 'got-gold'
  | 'no-gold'
  | 'hit'
  | 'missed'
  | 'no-arrow'
  | 'climbed'
  | 'no-exit';

/** What just happened, and how things then stand. */
export interface Moment {
  readonly event: GameEvent;
  readonly percept: Percept;
  readonly cell: Cell;
  readonly facing: Direction;
  readonly arrows: number;
  readonly hasGold: boolean;
  readonly score: number;
  readonly outcome: Outcome;
}

export interface Move extends Moment {
  readonly action: Action;
}

export interface GameOptions {
  /** Lifts the limit on actions, which is there to stop agents that go round in circles. */
  readonly untimed?: boolean;
}

/** One game in one cave, under any of the rule sets. */
export class Game {
  readonly rules: Rules;
  readonly world: World;
  /** How things stood before the first action. */
  readonly start: Moment;
  readonly #maxActions: number;
  readonly #player: Player;
  readonly #wumpus: Wumpus;
  readonly #pits: readonly Pit[];
  readonly #moves: Move[] = [];
  #hasGold = false;
  #score = 0;
  #outcome: Outcome = 'unfinished';

  constructor(world: World, rules: RulesName = 'course', { untimed, ...rest }: GameOptions = {}) {
    warnOfUnknownOptions('Game', rest, ['untimed']);
    checkWorld(world);
    this.world = world;
    this.rules = rulesNamed(rules);
    this.#maxActions = untimed ? Infinity : this.rules.maxActions;
    this.#player = new Player(world, this.rules);
    this.#wumpus = new Wumpus(world.wumpus.x, world.wumpus.y);
    this.#pits = world.pits.map(({ x, y }) => new Pit(x, y));
    this.start = this.#moment(this.#enterCell());
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** The latest move, or the start. */
  get now(): Moment {
    return this.#moves.at(-1) ?? this.start;
  }

  get score(): number {
    return this.#score;
  }

  get outcome(): Outcome {
    return this.#outcome;
  }

  get isOver(): boolean {
    return this.#outcome !== 'unfinished';
  }

  act(action: Action): Move {
    if (!isAction(action)) {
      throw new RangeError(`the actions are ${ACTIONS.join(', ')}, not ${String(action)}`);
    }
    if (this.isOver) throw new Error('the game is over');
    this.#score -= this.rules.actionCost;
    const event = this.#perform(action);
    const isOutOfTime =
      this.#moves.length + 1 >= this.#maxActions ||
      this.#score < (this.rules.lowestScore ?? -Infinity);
    if (!this.isOver && isOutOfTime) this.#outcome = 'timeout';
    const move = { action, ...this.#moment(event) };
    this.#moves.push(move);
    return move;
  }

  #perform(action: Action): GameEvent {
    switch (action) {
      case 'forward':
        return this.#player.moveForward() ? this.#enterCell() : 'bumped';
      case 'left':
        this.#player.turnLeft();
        return 'turned';
      case 'right':
        this.#player.turnRight();
        return 'turned';
      case 'grab':
        return this.#grab();
      case 'shoot':
        return this.#shoot();
      case 'climb':
        return this.#climb();
    }
  }

  #enterCell(): GameEvent {
    const player = this.#player;
    if (this.#wumpus.isAlive && player.isSamePoint(this.#wumpus.position)) {
      return this.#die('eaten');
    }
    if (this.#pits.some((pit) => player.isSamePoint(pit.position))) return this.#die('fell');
    if (!this.rules.goldWinsAtOnce || !this.#seesGold()) return 'entered';
    this.#win();
    return this.#grab();
  }

  #grab(): GameEvent {
    if (!this.#seesGold()) return 'no-gold';
    this.#hasGold = true;
    return 'got-gold';
  }

  #shoot(): GameEvent {
    const player = this.#player;
    const wumpus = this.#wumpus;
    if (!player.useArrow()) return 'no-arrow';
    this.#score -= this.rules.arrowCost;
    if (!wumpus.isAlive || !isInLine(player.position, player.facing, wumpus.position)) {
      return 'missed';
    }
    wumpus.kill();
    return 'hit';
  }

  #climb(): GameEvent {
    if (!this.#player.isSamePoint(EXIT)) return 'no-exit';
    if (this.#hasGold) this.#win();
    else this.#outcome = 'left';
    return 'climbed';
  }

  #win(): void {
    this.#score += this.rules.winReward;
    this.#outcome = 'won';
  }

  #die(cause: 'eaten' | 'fell'): GameEvent {
    this.#score -= this.rules.deathCost;
    this.#outcome = 'died';
    return cause;
  }

  #seesGold(): boolean {
    return !this.#hasGold && this.#player.isSamePoint(this.world.gold);
  }

  #moment(event: GameEvent): Moment {
    const player = this.#player;
    const lair = this.#wumpus.position;
    const { x, y } = player.position;
    return {
      event,
      percept: {
        stench: player.isAdjacent(lair) || (this.rules.stenchOnWumpus && player.isSamePoint(lair)),
        breeze: this.#pits.some((pit) => player.isAdjacent(pit.position)),
        glitter: this.#seesGold() || (event === 'got-gold' && this.rules.goldWinsAtOnce),
        bump: event === 'bumped',
        scream: event === 'hit',
      },
      cell: { x, y },
      facing: player.facing,
      arrows: player.arrows,
      hasGold: this.#hasGold,
      score: this.#score,
      outcome: this.#outcome,
    };
  }
}

/**
 * The game that these actions play. Actions after its end are ignored. Unless `untimed` is given,
 * it is true for an array that is longer than any timed game can be.
 */
export function replayGame(
  world: World,
  rules: RulesName,
  actions: Iterable<Action>,
  options: GameOptions = {},
): Game {
  warnOfUnknownOptions('replayGame', options, ['untimed']);
  // Any other iterable may be endless, and then only the limit stops it.
  const isPastLimit = Array.isArray(actions) && actions.length > rulesNamed(rules).maxActions;
  const game = new Game(world, rules, { untimed: options.untimed ?? isPastLimit });
  for (const action of actions) {
    if (game.isOver) break;
    game.act(action);
  }
  return game;
}
