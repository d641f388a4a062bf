import type { Knowledge } from '../../inference/knowledge.ts';
import { posteriorOf, type Posterior } from '../../inference/posterior.ts';
import { Routes, routesOf } from '../../inference/routes.ts';
import { indexesOf, START, type CellIndex } from '../../inference/cell-index.ts';

/** Room for what a plan does not count: turning round, a shot, a grab and the climb. */
const SPARE_ACTIONS = 8;

/** What `best` works out before each plan: the chances, and the ways to the edge of the known. */
export class PlanningContext {
  readonly knowledge: Knowledge;
  readonly posterior: Posterior;
  /** From the player, through visited cells. */
  readonly routes: Routes;
  /** The unvisited cells that can be entered with time left to get home. */
  readonly frontier: readonly CellIndex[];
  /** How many more actions the rules allow. */
  readonly timeLeft: number;
  readonly #fromExit: Routes;

  constructor(knowledge: Knowledge, maxActions = knowledge.rules.maxActions) {
    const { rules } = knowledge;
    this.knowledge = knowledge;
    this.posterior = posteriorOf(knowledge);
    const { extent, visited } = this.posterior.clues;
    const isVisited = (cell: CellIndex): boolean => visited[cell] === 1;
    this.routes = routesOf(knowledge, extent, isVisited);
    this.#fromExit = new Routes(4 * START, extent, isVisited);
    const arrowsCount = rules.lowestScore === undefined ? 0 : rules.arrows * rules.arrowCost;
    this.timeLeft = maxActions - knowledge.actionCount - arrowsCount;
    this.frontier = indexesOf(extent).filter((cell) => {
      if (visited[cell] || this.posterior.inside[cell] === 0) return false;
      const back = rules.goldWinsAtOnce ? 0 : this.wayHome(cell) + SPARE_ACTIONS;
      return this.routes.costToCell(cell) + back <= this.timeLeft;
    });
  }

  /** The actions from a cell to the exit, give or take a turn. */
  wayHome(cell: CellIndex): number {
    return this.#fromExit.costToCell(cell);
  }
}
