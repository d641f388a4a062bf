import type { BattleEvent } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import type { Scenario } from '../model/scenario.ts';
import type { BattleResult } from '../model/standings.ts';
import { counted, listed, printable } from '../support/text.ts';
import type { Comparison } from '../contests/tournament.ts';

function cell({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

function sighting(enemies: readonly Point[]): string {
  if (enemies.length === 0) return 'no enemy';
  return `${enemies.length === 1 ? 'an enemy' : 'enemies'} at ${listed(enemies.map(cell))}`;
}

export function describeOutcome({
  steps,
  reason,
  winner,
}: Pick<BattleResult, 'steps' | 'reason' | 'winner'>): string {
  if (reason === 'cut-off') return `The record stops in step ${steps}, before the battle's end.`;
  if (winner === null) return `Time is up after ${counted(steps, 'step')}, with no sole survivor.`;
  return `${printable(winner)} is the last robot left and wins after ${counted(steps, 'step')}.`;
}

/** The answer to "is it better?", with the evidence. */
export function describeComparison({
  name,
  against,
  verdict,
  score,
  low,
  high,
}: Comparison): string {
  const [ours, theirs] = [name, against].map(printable);
  const [scored, least, most] = [score, low, high].map((share) => `${(100 * share).toFixed(1)}%`);
  const evidence = `scored ${scored} (95 % interval: ${least} to ${most})`;
  if (verdict === 'too-close') return `Too close to tell: against ${theirs}, ${ours} ${evidence}.`;
  return `${ours} is ${verdict} than ${theirs}: it ${evidence}.`;
}

/** An event as plain text on one line, safe to print on a terminal. */
export function describeEvent(event: BattleEvent, scenario: Scenario): string {
  const nameOf = (robot: number): string => printable(scenario.robots[robot]!.name);
  if (event.type === 'step') return `Step ${event.step}`;
  if (event.type === 'end') {
    return describeOutcome({
      ...event,
      winner: event.winner === null ? null : nameOf(event.winner),
    });
  }
  const name = nameOf(event.robot);
  switch (event.type) {
    case 'enter':
      return `${name} enters the field at ${cell(event)}.`;
    case 'look':
      return `${name} looks around ${cell(event)} and sees ${sighting(event.enemies)}.`;
    case 'move':
      return `${name} moves to ${cell(event)}.`;
    case 'fire': {
      const { x, y, hit } = event;
      const isOff = x < 0 || y < 0 || x >= scenario.width || y >= scenario.height;
      const outcome = isOff ? ', off the field' : hit ? ' and hits' : ' and misses';
      return `${name} fires at ${cell(event)}${outcome}.`;
    }
    case 'kill': {
      const fate =
        event.lives > 0
          ? `who has ${counted(event.lives, 'life', 'lives')} left and joins the queue`
          : 'who has no life left and is out';
      const deed = event.by === 'shot' ? 'destroys' : 'steps on';
      return `${name} ${deed} ${nameOf(event.victim)} at ${cell(event)}, ${fate}.`;
    }
    case 'upgrade':
      return `${name} upgrades to ${printable(event.to)}.`;
    case 'say':
      return `${name} says: ${printable(event.text)}`;
    case 'fault':
      return `${name} faults, which ends its turn: ${printable(event.message)}`;
  }
}
