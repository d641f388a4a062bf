import type { Game, Moment } from '../game/game.ts';
import { cellsOf, isSameCell, MAX_SIDE, type Cell, type Size } from '../game/geometry.ts';
import { knowledgeOf, type Knowledge } from '../inference/knowledge.ts';
import { describeMoment } from '../game/messages.ts';
import type { RulesName } from '../game/rules.ts';

/** One cell as it may be shown. Under fog, all is false that the player has not sensed. */
export interface CellView extends Cell {
  readonly visited: boolean;
  readonly stench: boolean;
  readonly breeze: boolean;
  /** Gold that lies here, not yet picked up. */
  readonly gold: boolean;
  readonly pit: boolean;
  readonly wumpus: boolean;
}

/** A game as it may be shown: the latest moment, and the cave as far as it is known. */
export interface GameView extends Moment, Size {
  readonly rules: RulesName;
  /** The cell at x, y has the index `y * width + x`; y counts upwards. */
  readonly cells: readonly CellView[];
  /** If false, `width` is only as far as the cave may go: draw no wall on the right. */
  readonly widthIsKnown: boolean;
  readonly heightIsKnown: boolean;
  readonly isRevealed: boolean;
  readonly wumpusIsAlive: boolean;
  readonly message: string;
}

/** The cells to draw: up to a known wall, or else as far as the cave is likely to go. */
export function extentOf({ width, height, reached, rules }: Knowledge): Size {
  const guess = (side: number): number =>
    side > rules.longestSide ? Math.min(MAX_SIDE, side + 1) : rules.longestSide;
  return { width: width ?? guess(reached.width), height: height ?? guess(reached.height) };
}

/** The fog lifts when the game is over, unless `reveal` says otherwise. */
export function viewOf(game: Game, reveal: boolean = game.isOver): GameView {
  const { world, now, rules } = game;
  const knowledge = knowledgeOf(game);
  const { width, height } = reveal ? world : extentOf(knowledge);
  const gold = reveal ? world.gold : knowledge.gold;
  const cells = cellsOf({ width, height }).map((cell) => {
    const isHere = (thing: Cell): boolean => isSameCell(thing, cell);
    const visit = knowledge.visitAt(cell);
    return {
      ...cell,
      visited: visit !== undefined,
      stench: visit?.stench ?? false,
      breeze: visit?.breeze ?? false,
      gold: !now.hasGold && gold !== undefined && isHere(gold),
      pit: reveal && world.pits.some(isHere),
      wumpus: reveal && isHere(world.wumpus),
    };
  });
  return {
    ...now,
    rules: rules.name,
    width,
    height,
    cells,
    widthIsKnown: reveal || knowledge.width !== undefined,
    heightIsKnown: reveal || knowledge.height !== undefined,
    isRevealed: reveal,
    wumpusIsAlive: knowledge.wumpusIsAlive,
    message: describeMoment(now, rules),
  };
}
