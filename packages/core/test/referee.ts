// Checks a battle from its events alone. It imports nothing, so it shares no mistake with the engine.
/* eslint-disable @typescript-eslint/no-explicit-any */

const TABLE: Record<
  string,
  { walks?: true; steps?: true; shots: number; range?: string; next?: string }
> = {
  RoboCop: { walks: true, shots: 3, range: 'ten', next: 'TerminatorRoboCop' },
  Terminator: { walks: true, steps: true, shots: 0, next: 'TerminatorRoboCop' },
  TerminatorRoboCop: { walks: true, steps: true, shots: 3, range: 'ten', next: 'UltimateRobot' },
  BlueThunder: { shots: 1, range: 'near', next: 'Madbot' },
  Madbot: { shots: 1, range: 'near', next: 'RoboTank' },
  RoboTank: { shots: 1, range: 'any', next: 'UltimateRobot' },
  UltimateRobot: { walks: true, steps: true, shots: 3, range: 'any' },
};
export const TABLE_TYPES = Object.keys(TABLE);

function insist(holds: unknown, rule: string) {
  if (!holds) throw new Error(rule);
}

/** Throws the first rule that the events break. Returns each robot's final figures. */
export function referee(scenario: any, lives: number, events: readonly any[]) {
  const robots = scenario.robots.map(({ type }: any) => {
    return { type, lives, kills: 0, progress: 0, upgrades: 0, at: undefined };
  });
  const queue: number[] = [];
  let cursor = 0;
  const take = (type: string, robot?: number) =>
    events[cursor]?.type === type && events[cursor].robot === robot ? events[cursor++] : undefined;
  const inField = ({ x, y }: any) => x >= 0 && y >= 0 && x < scenario.width && y < scenario.height;
  const occupant = ({ x, y }: any) => robots.findIndex(({ at }: any) => at?.x === x && at.y === y);
  const apart = (a: any, b: any) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  const alive = () => robots.filter((robot: any) => robot.lives > 0).length;

  function occupy(index: number, event: any) {
    insist(inField(event) && occupant(event) < 0, 'one robot a cell, in the field');
    robots[index].at = { x: event.x, y: event.y };
  }

  function kill(index: number, event: any, by: string) {
    insist(
      event?.by === by && event.victim !== index && event.victim === occupant(event),
      'a kill hits the occupant',
    );
    const victim = robots[event.victim];
    victim.at = undefined;
    insist(--victim.lives === event.lives, 'a kill costs one life');
    if (victim.lives > 0) queue.push(event.victim);
    robots[index].kills++;
    robots[index].progress++;
  }

  function walk(index: number) {
    const robot = robots[index];
    const look = take('look', index);
    insist(look && apart(look, robot.at) === 0, 'a walker looks around itself first');
    const near = robots.filter(({ at }: any) => at && apart(at, robot.at) === 1);
    insist(
      look.enemies.length === near.length &&
        look.enemies.every((cell: any) => near.includes(robots[occupant(cell)])),
      'a look shows exactly the neighbours',
    );
    const crushed = take('kill', index);
    insist(
      !!crushed === (!!TABLE[robot.type]!.steps && near.length > 0),
      'steppers alone step, and always',
    );
    if (crushed) kill(index, crushed, 'step');
    const move = take('move', index);
    const span = (at: number, size: number) => Math.min(at + 1, size - 1) - Math.max(at - 1, 0) + 1;
    const room =
      span(robot.at.x, scenario.width) * span(robot.at.y, scenario.height) - 1 - near.length;
    insist(!!move === (!!crushed || room > 0), 'a walker moves if it can');
    if (!move) return;
    insist(
      apart(move, robot.at) === 1 && (!crushed || apart(move, crushed) === 0),
      'moves go to neighbours',
    );
    occupy(index, move);
  }

  function shoot(index: number) {
    const { at, type } = robots[index];
    const shot = take('fire', index);
    insist(shot, 'every shot of the type is fired');
    const distance = Math.abs(shot.x - at.x) + Math.abs(shot.y - at.y);
    const reaches = { ten: distance <= 10, near: apart(shot, at) === 1, any: true }[
      TABLE[type]!.range!
    ];
    insist(
      distance > 0 && reaches && (inField(shot) || type === 'BlueThunder'),
      'shots are in range',
    );
    insist(shot.hit === occupant(shot) >= 0, 'a shot hits whoever is there');
    if (shot.hit) kill(index, take('kill', index), 'shot');
  }

  function turn(index: number) {
    const robot = robots[index];
    const { walks, shots, next } = TABLE[robot.type]!;
    if (walks) walk(index);
    for (let shot = 0; shot < shots; shot++) shoot(index);
    if (robot.progress < 3 || !next) return;
    insist(take('upgrade', index)?.to === next, 'three kills upgrade');
    Object.assign(robot, { type: next, progress: 0, upgrades: robot.upgrades + 1 });
  }

  scenario.robots.forEach(({ x, y }: any, index: number) => {
    const entry = take('enter', index);
    insist(
      entry && [entry.x, 'random'].includes(x) && [entry.y, 'random'].includes(y),
      'robots start as told',
    );
    occupy(index, entry);
  });
  let step = 0;
  while (step < scenario.steps && alive() > 1) {
    insist(take('step')?.step === ++step, 'a step has one re-entry and one turn each, and no more');
    const head = queue.shift();
    if (head !== undefined) {
      const entry = take('enter', head);
      insist(entry, 'first in, first out');
      occupy(head, entry);
    }
    for (let index = 0; index < robots.length && alive() > 1; index++)
      if (robots[index].at) turn(index);
  }
  const end = take('end');
  const winner = alive() === 1 ? robots.findIndex((robot: any) => robot.lives > 0) : null;
  insist(
    end?.steps === step && end.winner === winner && cursor === events.length,
    'the end comes in time',
  );
  insist(end.reason === (winner === null ? 'time-up' : 'last-robot'), 'the end names its reason');
  return robots.map(({ type, kills, lives, upgrades }: any) => ({ type, kills, lives, upgrades }));
}
