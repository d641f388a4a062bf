import type { BattleEvent } from '../model/events.ts';
import type { Point } from '../model/offsets.ts';
import type { Scenario } from '../model/scenario.ts';
import type { BattleResult } from '../model/standings.ts';
import { counted, listed, percent, printable } from '../support/text.ts';
import type { Comparison } from '../contests/contest.ts';

const MOST_LISTED = 8;

const cell = ({ x, y }: Point): string => `(${x}, ${y})`;
const livesText = (lives: number): string => counted(lives, 'life', 'lives');

function sighting(enemies: readonly Point[]): string {
  if (enemies.length === 0) return 'no enemy';
  if (enemies.length > MOST_LISTED) return counted(enemies.length, 'enemy', 'enemies');
  return `${enemies.length === 1 ? 'an enemy' : 'enemies'} at ${listed(enemies.map(cell))}`;
}

function fate(lives: number): string {
  if (lives === 0) return 'has no life left and is out';
  return `has ${livesText(lives)} left and joins the queue`;
}

type Outcome = Pick<BattleResult, 'steps' | 'reason' | 'winner' | 'winningTeam' | 'nobodyPlayed'>;

export function describeOutcome(outcome: Outcome): string {
  const { steps, reason, winner, winningTeam, nobodyPlayed } = outcome;
  if (nobodyPlayed) return 'Nobody played: every robot faulted in every turn.';
  if (reason === 'cut-off') return `The record stops in step ${steps}, before the battle's end.`;
  const after = `after ${counted(steps, 'step')}`;
  if (winningTeam === null) return `Time is up ${after}, with several teams left.`;
  if (winningTeam !== undefined && winningTeam !== winner)
    return `${printable(winningTeam)} is the last team left and wins ${after}.`;
  if (winner === null) return `Time is up ${after}, with no sole survivor.`;
  return `${printable(winner)} is the last robot left and wins ${after}.`;
}

/** Who came first and on what count, where no sole survivor makes that plain. */
export function describeLead(result: BattleResult): string | undefined {
  const { winner, teams, winningTeam, nobodyPlayed } = result;
  const sides = teams ?? result.robots;
  const [first, second] = sides.toSorted((a, b) => a.rank - b.rank);
  if (winner !== null || winningTeam || nobodyPlayed || !first || !second) return undefined;
  const name = printable(first.name);
  if (first.rank === second.rank) {
    const leaders = sides.filter(({ rank }) => rank === 1).map((each) => printable(each.name));
    const who =
      leaders.length > 3 ? counted(leaders.length, teams ? 'team' : 'robot') : listed(leaders);
    return `${who} share first place, with ${livesText(first.lives)} and ${counted(first.kills, 'kill')} each.`;
  }
  if (first.lives > second.lives)
    return `${name} wins on lives, ${first.lives} to ${second.lives}.`;
  if (first.kills > second.kills)
    return `${name} is level on lives and wins on kills, ${first.kills} to ${second.kills}.`;
  return `${name} is level on lives and kills, and wins as the last to fall.`;
}

/** The leading teams, such as "Red: 5 lives, 2 kills. Blue: 4 lives, 1 kill." */
export function describeTeams({ teams = [] }: BattleResult): string {
  const leading = teams.toSorted((a, b) => a.rank - b.rank).slice(0, MOST_LISTED);
  const totals = leading.map(({ name, lives, kills }) => {
    return `${printable(name)}: ${livesText(lives)}, ${counted(kills, 'kill')}.`;
  });
  return totals.join(' ');
}

/** The answer to "is it better?", with the evidence, and a note if the chassis are unequal. */
export function describeComparison(comparison: Comparison): string {
  const { name, against, verdict, score, low, high, chassisNote, neitherPlayed } = comparison;
  const [ours, theirs] = [name, against].map(printable);
  if (neitherPlayed) return `Neither ${ours} nor ${theirs} played: both faulted in every turn.`;
  const evidence = `scored ${percent(score)} (95 % interval: ${percent(low)} to ${percent(high)})`;
  const answer =
    verdict === 'too-close'
      ? `Too close to tell: against ${theirs}, ${ours} ${evidence}.`
      : `${ours} is ${verdict} than ${theirs}: it ${evidence}.`;
  return chassisNote === null ? answer : `${answer} ${printable(chassisNote)}`;
}

/** An event as plain text on one line, safe to print on a terminal. */
export function describeEvent(event: BattleEvent, scenario: Scenario): string {
  const nameOf = (robot: number): string => printable(scenario.robots[robot]!.name);
  if (event.type === 'step') return `Step ${event.step}`;
  if (event.type === 'end')
    return describeOutcome({ ...event, winner: scenario.robots[event.winner ?? -1]?.name ?? null });
  const name = nameOf(event.robot);
  switch (event.type) {
    case 'enter':
      return `${name} enters the field at ${cell(event)}${event.loadout ? ` as ${printable(event.loadout.type)}` : ''}.`;
    case 'look':
      return `${name} looks around ${cell(event)} and sees ${sighting(event.enemies)}.`;
    case 'move':
      return `${name} moves to ${cell(event)}.`;
    case 'fire': {
      const { x, y, hit, blockedBy } = event;
      if (blockedBy === 'wall')
        return `${name} fires at ${cell(event)}, and a wall stops the shot.`;
      if (blockedBy) return `${name} fires at a teammate at ${cell(event)}, which does nothing.`;
      const isOff = x < 0 || y < 0 || x >= scenario.width || y >= scenario.height;
      const outcome = isOff ? ', off the field' : hit ? ' and hits' : ' and misses';
      return `${name} fires at ${cell(event)}${outcome}.`;
    }
    case 'kill': {
      const deed = event.by === 'shot' ? 'destroys' : 'steps on';
      return `${name} ${deed} ${nameOf(event.victim)} at ${cell(event)}, who ${fate(event.lives)}.`;
    }
    case 'upgrade':
      return `${name} upgrades to ${printable(event.to)}.`;
    case 'miss': {
      const target = nameOf(event.target);
      if (event.by === 'step') return `${name} cannot step on ${target}, who is hidden, and stays.`;
      if (event.cause === 'aim') return `${name}'s shot goes wide of ${target}.`;
      return `${target} ${event.cause === 'hidden' ? 'is hidden from' : 'dodges'} ${name}'s shot.`;
    }
    case 'hide':
      return `${name} hides until its next turn.`;
    case 'unhide':
      return `${name} is no longer hidden.`;
    case 'jump':
      return event.landed
        ? `${name} jumps to ${cell(event)}.`
        : `${name} jumps for ${cell(event)}, finds it taken, and stays.`;
    case 'scout':
      return `${name} scouts the whole field and sees ${sighting(event.enemies)}.`;
    case 'track':
      return `${name} plants a tracker on ${nameOf(event.target)} at ${cell(event)}.`;
    case 'self-destruct':
      return `${name} is out of shells and destroys itself at ${cell(event)}. It ${fate(event.lives)}.`;
    case 'say':
      return `${name} says: ${printable(event.text)}`;
    case 'send':
      return `${name} sends [${event.data.join(', ')}] to its team.`;
    case 'draw':
      return `${name} marks ${counted(event.marks.length, 'cell')}.`;
    case 'fault':
      if (event.finding)
        return `Line ${event.finding.line} breaks the rule "${printable(event.finding.rule)}": ${printable(event.message)}`;
      return `${name} faults, which ends its turn: ${printable(event.message)}`;
  }
}
