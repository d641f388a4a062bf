import type { Edition } from './robot-types.ts';

/** Each mistake after its rule, with what the assignment requires instead. */
export const MISTAKES = {
  'field.outside': 'A robot stays inside the field.',
  'cell.shared': 'A cell holds at most one robot.',
  'turns.uneven': 'Robots take turns: each has one in every round, and the order stays the same.',
  'turns.outOfTurn': 'A robot acts only in its own turn, which begins with @turn.',
  'turns.destroyed': 'A destroyed robot does nothing until it has re-entered.',
  'order.order': 'A turn is look, then move, then fire.',
  'ability.lacks': 'A robot does only what its type can do.',
  'ability.steps': 'Only Terminator, TerminatorRoboCop and UltimateRobot step on other robots.',
  'move.twice': 'A robot moves once in a turn.',
  'move.far': 'A move goes to one of the eight neighbouring cells.',
  'move.passes': 'A robot that can step on enemies does so when it sees one next to it.',
  'shots.ownCell': 'A robot never fires at its own cell.',
  'shots.range': 'A shot stays within the range of the type that fires it.',
  'shots.number': 'Each type fires a fixed number of shots. Print @fire for a wasted shot too.',
  'shots.circle':
    'BlueThunder fires at its neighbours one after another: clockwise, starting with up.',
  'kills.survived': 'A hit destroys a robot.',
  'kills.noCause': 'A robot is destroyed only by a shot at its cell, or by being stepped on.',
  'kills.twice': 'A destroyed robot leaves the field, so it cannot be destroyed again.',
  'kills.hidden': 'A hidden robot cannot be hit.',
  'upgrades.early': 'An upgrade takes three new kills, or one in the 2025 edition.',
  'upgrades.missing': 'A robot upgrades after three kills, or after each kill in the 2025 edition.',
  'upgrades.wrong':
    'A type changes only by an upgrade, and only to the type that the assignment names.',
  'upgrades.area': 'A robot holds at most one upgrade of each area: moving, shooting and seeing.',
  'upgrades.uses': 'A robot can hide, jump, scout or track three times.',
  'lives.tooMany': 'A robot has three lives, or re-enters three times. An upgrade gives none back.',
  'lives.queue': 'Destroyed robots re-enter in the order in which they joined the queue.',
  'lives.together': 'Only one robot re-enters in a turn.',
  'lives.standing': 'Only a destroyed robot re-enters.',
  'lives.never': 'A destroyed robot that has a life left re-enters.',
  'shells.none': 'A robot has 10 shells, or 30 from ThirtyShotBot, and every shot costs one.',
  'shells.lasts': 'A robot destroys itself when its shells are used up, and only then.',
  'chance.chance': 'A shot at an enemy destroys it with a chance of 70 %.',
  'ending.late': 'The battle ends when the time is up or one robot is left.',
  'ending.early': 'The battle goes on until the time is up or one robot is left.',
  'ending.unfinished': 'The last event of a trace is @end.',
  'scenario.field': "The field has the size that the scenario's file gives.",
  'scenario.robots': "The robots are those that the scenario's file lists.",
  'scenario.position': "A robot starts where the scenario's file puts it.",
};

export type Mistake = keyof typeof MISTAKES;
export type Rule = Mistake extends `${infer Name}.${string}` ? Name : never;

export const ruleOf = (mistake: string): Rule => mistake.split('.')[0] as Rule;
export const RULES: readonly Rule[] = [...new Set(Object.keys(MISTAKES).map(ruleOf))];

export function rulesOf(edition: Edition): Rule[] {
  const lacking = edition === 2024 ? ['shells', 'chance'] : ['order'];
  return RULES.filter((rule) => !lacking.includes(rule));
}
