import { bitboardPose, maskOf, type Mask } from './bitboard.ts';
import { cluesOf } from '../inference/clues.ts';
import type { Knowledge } from '../inference/knowledge.ts';
import { cellAt } from '../inference/cell-index.ts';
import { COURSE_SIZE } from '../game/world.ts';

/** All that matters about a 4 x 4 game in progress: what is known, and where the player stands. */
export interface Situation {
  readonly visited: Mask;
  readonly breezy: Mask;
  /** Where the Wumpus may be. */
  readonly wumpus: Mask;
  /** Where the gold may be, or was found. */
  readonly gold: Mask;
  readonly wumpusIsAlive: boolean;
  readonly hasGold: boolean;
  readonly arrows: number;
  readonly pose: number;
}

export function situationOf(knowledge: Knowledge): Situation {
  const { wumpusCells, goldCells } = cluesOf(knowledge, COURSE_SIZE);
  const { visits, wumpusIsAlive, hasGold, arrows } = knowledge;
  return {
    visited: maskOf(visits),
    breezy: maskOf(visits.filter(({ breeze }) => breeze)),
    wumpus: maskOf(wumpusCells.map(cellAt)),
    gold: maskOf(goldCells.map(cellAt)),
    wumpusIsAlive,
    hasGold,
    arrows,
    pose: bitboardPose(knowledge.cell, knowledge.facing),
  };
}
