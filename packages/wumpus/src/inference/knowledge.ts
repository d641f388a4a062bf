import type { Action, Percept } from '../game/actions.ts';
import type { Game } from '../game/game.ts';
import { cellAhead, turned, type Cell, type Direction, type Size } from '../game/geometry.ts';
import { rulesNamed, type Rules, type RulesName } from '../game/rules.ts';

/** A cell that the player has stood in and survived. */
export interface Visit extends Cell {
  readonly stench: boolean;
  readonly breeze: boolean;
  /** Whether the Wumpus was alive at the first visit, and so cannot have been here. */
  readonly wumpusWasAlive: boolean;
}

/** An arrow shot while the Wumpus was alive. */
export interface Shot {
  readonly from: Cell;
  readonly facing: Direction;
  readonly hit: boolean;
}

/** All that a player can know for sure from their own actions and percepts. */
export class Knowledge {
  readonly rules: Rules;
  readonly #visits: Visit[] = [];
  readonly #visitsByCell = new Map<string, Visit>();
  readonly #shots: Shot[] = [];
  #cell: Cell = { x: 0, y: 0 };
  #facing: Direction;
  #arrows: number;
  #width: number | undefined;
  #height: number | undefined;
  #reached: Size = { width: 1, height: 1 };
  #gold: Cell | undefined;
  #hasGold = false;
  #actionCount = 0;

  /** Leave `size` out where the rules keep it secret. */
  constructor(rules: RulesName, firstPercept: Percept, size?: Size) {
    this.rules = rulesNamed(rules);
    this.#facing = this.rules.facing;
    this.#arrows = this.rules.arrows;
    this.#width = size?.width;
    this.#height = size?.height;
    this.#visit(firstPercept);
  }

  get cell(): Cell {
    return this.#cell;
  }

  get facing(): Direction {
    return this.#facing;
  }

  get arrows(): number {
    return this.#arrows;
  }

  /** Undefined until it is told or a bump shows it. */
  get width(): number | undefined {
    return this.#width;
  }

  get height(): number | undefined {
    return this.#height;
  }

  /** The smallest cave that holds every visited cell. */
  get reached(): Size {
    return this.#reached;
  }

  /** Where the glitter was seen, if it was. */
  get gold(): Cell | undefined {
    return this.#gold;
  }

  get hasGold(): boolean {
    return this.#hasGold;
  }

  get wumpusIsAlive(): boolean {
    return !this.#shots.at(-1)?.hit;
  }

  /** In the order in which they were first made. */
  get visits(): readonly Visit[] {
    return this.#visits;
  }

  get shots(): readonly Shot[] {
    return this.#shots;
  }

  get actionCount(): number {
    return this.#actionCount;
  }

  visitAt(cell: Cell): Visit | undefined {
    return this.#visitsByCell.get(keyOf(cell));
  }

  /** Learns from an action that the player survived and the percept that followed it. */
  record(action: Action, percept: Percept): void {
    this.#actionCount++;
    if (action === 'left' || action === 'right') {
      this.#facing = turned(this.#facing, action);
    } else if (action === 'forward' && percept.bump) {
      if (this.#facing === 'right') this.#width = this.#cell.x + 1;
      if (this.#facing === 'up') this.#height = this.#cell.y + 1;
    } else if (action === 'forward') {
      this.#cell = cellAhead(this.#cell, this.#facing);
      this.#visit(percept);
    } else if (action === 'shoot' && this.#arrows > 0) {
      this.#arrows--;
      const shot = { from: this.#cell, facing: this.#facing, hit: percept.scream };
      if (this.wumpusIsAlive) this.#shots.push(shot);
    } else if (action === 'grab' && this.#gold) {
      this.#hasGold ||= keyOf(this.#gold) === keyOf(this.#cell);
    }
  }

  #visit({ stench, breeze, glitter }: Percept): void {
    const { x, y } = this.#cell;
    if (this.visitAt(this.#cell)) return;
    const visit = { x, y, stench, breeze, wumpusWasAlive: this.wumpusIsAlive };
    this.#visits.push(visit);
    this.#visitsByCell.set(keyOf(visit), visit);
    const { width, height } = this.#reached;
    this.#reached = { width: Math.max(width, x + 1), height: Math.max(height, y + 1) };
    if (glitter) this.#gold = this.#cell;
  }
}

const keyOf = ({ x, y }: Cell): string => `${x},${y}`;

/** What the player of a game knows. The step that killed them, if any, is left out. */
export function knowledgeOf(game: Game): Knowledge {
  const { rules, start, world } = game;
  const knowledge = new Knowledge(rules.name, start.percept, rules.sizeIsKnown ? world : undefined);
  for (const { action, percept, outcome } of game.moves) {
    if (outcome !== 'died') knowledge.record(action, percept);
  }
  return knowledge;
}
