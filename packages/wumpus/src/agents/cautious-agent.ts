import { beliefsOf } from '../inference/beliefs.ts';
import type { Knowledge } from '../inference/knowledge.ts';
import { PlanningAgent, type Plan } from './planning-agent.ts';
import { cellName } from '../game/rules.ts';
import { Walker } from './walker.ts';

const EXIT = { x: 0, y: 0 };

/** Goes only where logic proves that it is safe, and goes home when no such cell is left. */
export class CautiousAgent extends PlanningAgent {
  protected plan(knowledge: Knowledge): Plan {
    const beliefs = beliefsOf(knowledge);
    const walker = new Walker(knowledge, beliefs);
    const leave = (why: string): Plan => ({
      actions: [...walker.walkTo(EXIT), 'climb'],
      target: EXIT,
      why,
    });

    if (knowledge.hasGold) return leave('Carry the gold home.');
    if (knowledge.gold) return { actions: ['grab'], target: knowledge.gold, why: 'Grab the gold.' };

    const unvisited = beliefs.cells.filter((cell) => !knowledge.visitAt(cell));
    const safe = walker.nearest(unvisited.filter(({ verdict }) => verdict === 'safe'));
    if (safe) {
      const why = `Explore ${cellName(safe, this.rules)}, which is ${safe.reason}.`;
      return { actions: walker.walkTo(safe), target: safe, why };
    }

    // Hit or miss, an arrow proves that no live Wumpus is in the cell.
    const guarded = walker.nearest(unvisited.filter(({ pit, risk }) => pit === 0 && risk > 0));
    if (guarded && knowledge.arrows > 0) {
      const why = `Shoot into ${cellName(guarded, this.rules)}, where only the Wumpus can lurk.`;
      return { actions: walker.shootAt(guarded), target: guarded, why };
    }

    return leave('Go home: no safe cell is left.');
  }
}
