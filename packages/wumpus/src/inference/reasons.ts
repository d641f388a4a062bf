import { isInLine, isNextTo, type Cell } from '../game/geometry.ts';
import type { Knowledge, Visit } from './knowledge.ts';
import { percent } from '../game/messages.ts';
import { cellName } from '../game/rules.ts';
import { cellAt, indexOf, STEPS } from './cell-index.ts';

/** A cell and its chances. */
type Subject = Cell & Readonly<Record<'pit' | 'wumpus' | 'risk', number>>;

/** Puts into words which percepts make a cell safe, risky or deadly. */
export function reasonsOf(knowledge: Knowledge): (cell: Subject) => string {
  const breezes = knowledge.visits.filter(({ breeze }) => breeze);
  const stenches = knowledge.visits.filter(({ stench }) => stench);
  const name = (cell: Cell): string => cellName(cell, knowledge.rules);
  const visitsAround = (cell: Cell): Visit[] =>
    STEPS.flatMap((step) => knowledge.visitAt(cellAt(indexOf(cell) + step)) ?? []);

  function whySafe(cell: Cell): string {
    const calm = visitsAround(cell).find(({ breeze, stench }) => !breeze && !stench);
    if (calm) return `no breeze or stench at ${name(calm)}`;
    return `${whyNoPit(cell)}, and ${whyNoWumpus(cell)}`;
  }

  function whyNoPit(cell: Cell): string {
    const still = visitsAround(cell).find(({ breeze }) => !breeze);
    if (still) return `no breeze at ${name(still)}`;
    const far = breezes.find((visit) => !isNextTo(visit, cell));
    if (far && knowledge.rules.pitChance === undefined) {
      return `the only pit is next to ${name(far)}`;
    }
    return 'no world that fits has a pit here';
  }

  function whyNoWumpus(cell: Cell): string {
    if (!knowledge.wumpusIsAlive) return 'the Wumpus is dead';
    const fresh = visitsAround(cell).find(({ stench }) => !stench);
    if (fresh) return `no stench at ${name(fresh)}`;
    const far = stenches.find((visit) => !isNextTo(visit, cell));
    if (far) return `the Wumpus is next to ${name(far)}`;
    const miss = knowledge.shots.find(({ from, facing }) => isInLine(from, facing, cell));
    if (miss) return `the arrow from ${name(miss.from)} met no Wumpus here`;
    return 'no world that fits has the Wumpus here';
  }

  function whyPit(cell: Subject): string {
    const near = visitsAround(cell).filter(({ breeze }) => breeze);
    if (near.length === 0) return `nothing rules out a pit (${percent(cell.pit)})`;
    const felt = `the breeze at ${near.map(name).join(' and ')}`;
    if (cell.pit === 1) return `only a pit here explains ${felt}`;
    return `${felt} may come from a pit here (${percent(cell.pit)})`;
  }

  function whyWumpus({ wumpus }: Subject): string {
    if (wumpus === 1) return 'no other cell is left for the Wumpus';
    const [stench] = stenches;
    if (!stench) return `the Wumpus may be here (${percent(wumpus)})`;
    return `the stench at ${name(stench)} may come from here (${percent(wumpus)})`;
  }

  return (cell) => {
    if (knowledge.visitAt(cell)) return 'safe: you have been here';
    if (cell.risk === 0) return `safe: ${whySafe(cell)}`;
    const dangers = [];
    if (cell.pit > 0) dangers.push(whyPit(cell));
    if (cell.wumpus > 0 && knowledge.wumpusIsAlive) dangers.push(whyWumpus(cell));
    const verdict = cell.risk === 1 ? 'deadly' : `${percent(cell.risk)} risk`;
    return `${verdict}: ${dangers.join(', and ')}`;
  };
}
