import { EXIT } from '../game/geometry.ts';
import { beliefsOf } from '../inference/beliefs.ts';
import type { Knowledge } from '../inference/knowledge.ts';
import { PlanningAgent, type Plan } from './planning-agent.ts';
import { cellName } from '../game/rules.ts';
import { routesOf } from '../inference/routes.ts';

/** Goes only where logic proves that it is safe, and goes home when no such cell is left. */
export class CautiousAgent extends PlanningAgent {
  protected plan(knowledge: Knowledge): Plan {
    const beliefs = beliefsOf(knowledge);
    const routes = routesOf(knowledge, beliefs);
    const leave = (why: string): Plan => ({
      actions: [...routes.walkTo(EXIT), 'climb'],
      target: EXIT,
      why,
    });

    if (knowledge.hasGold) return leave('Carry the gold home.');
    if (knowledge.gold) return { actions: ['grab'], target: knowledge.gold, why: 'Grab the gold.' };

    const unvisited = beliefs.cells.filter((cell) => !knowledge.visitAt(cell));
    const safe = routes.nearest(unvisited.filter(({ verdict }) => verdict === 'safe'));
    if (safe) {
      const why = `Explore ${cellName(safe, this.rules)}, which is ${safe.reason}.`;
      return { actions: routes.walkTo(safe), target: safe, why };
    }

    // Hit or miss, an arrow proves that no live Wumpus is in the cell.
    const guarded = routes.nearest(unvisited.filter(({ pit, risk }) => pit === 0 && risk > 0));
    if (guarded && knowledge.arrows > 0) {
      const why = `Shoot into ${cellName(guarded, this.rules)}, where only the Wumpus can lurk.`;
      return { actions: routes.walkTo(guarded).with(-1, 'shoot'), target: guarded, why };
    }

    return leave('Go home: no safe cell is left.');
  }
}
