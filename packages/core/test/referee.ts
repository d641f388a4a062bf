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

const AREA_OF: Record<string, number> = {
  HideBot: 0,
  JumpBot: 0,
  LongShotBot: 1,
  SemiAutoBot: 1,
  ThirtyShotBot: 1,
  ScoutBot: 2,
  TrackBot: 2,
};
export const GENERIC_TYPES = ['GenericRobot', ...Object.keys(AREA_OF)];

function insist(holds: unknown, rule: string) {
  if (!holds) throw new Error(rule);
}

/** Throws the first rule that the events break. Returns each robot's final figures. */
export function referee(scenario: any, lives: number, events: readonly any[]) {
  const robots = scenario.robots.map(({ type }: any) => {
    return {
      type,
      lives,
      kills: 0,
      progress: 0,
      upgrades: 0,
      at: undefined,
      generic: GENERIC_TYPES.includes(type),
    };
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

  function destroy(index: number, event: any) {
    Object.assign(robots[index], { at: undefined, hidden: false });
    insist(--robots[index].lives === event.lives, 'a kill costs one life');
    if (event.lives > 0) queue.push(index);
  }

  function equip(robot: any, upgrade: string, event: any) {
    if (upgrade in AREA_OF) {
      insist(!robot.held[AREA_OF[upgrade]!], 'one upgrade an area');
      robot.held[AREA_OF[upgrade]!] = upgrade;
      robot.uses[upgrade] = 3;
    }
    if (upgrade === 'ThirtyShotBot') robot.shells = 30;
    robot.type = robot.held.filter(Boolean).join('+') || 'GenericRobot';
    const { type, shells, hides, jumps, scouts, trackers } = event.loadout;
    const { HideBot = 0, JumpBot = 0, ScoutBot = 0, TrackBot = 0 } = robot.uses;
    insist(
      [type, shells, hides, jumps, scouts, trackers].join() ===
        [robot.type, robot.shells, HideBot, JumpBot, ScoutBot, TrackBot].join(),
      'a loadout tells the truth',
    );
  }

  function enter(index: number, event: any, type: string) {
    occupy(index, event);
    if (!robots[index].generic) return insist(!event.loadout, 'the first family has no loadout');
    equip(
      Object.assign(robots[index], { held: [], uses: {}, shells: 10, tracks: [] }),
      type,
      event,
    );
  }

  /** What follows a shot at a cell. */
  function land(index: number, shot: any) {
    const target = robots[occupant(shot)];
    if (shot.hit) return kill(index, take('kill', index), 'shot');
    if (!target) return;
    const miss = take('miss', index);
    insist(miss?.by === 'shot' && robots[miss.target] === target, 'a miss names its target');
    insist(miss.cause === (target.hidden ? 'hidden' : 'aim'), 'a miss names its cause');
    insist(target.hidden || robots[index].generic, 'a shot hits whoever is there');
  }

  function kill(index: number, event: any, by: string) {
    insist(
      event?.by === by && event.victim !== index && event.victim === occupant(event),
      'a kill hits the occupant',
    );
    insist(!robots[event.victim].hidden, 'a hidden robot cannot be hit');
    destroy(event.victim, event);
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
    const blocked = take('miss', index);
    if (blocked) {
      const target = robots[blocked.target];
      return insist(
        TABLE[robot.type]!.steps && near.includes(target) && target.hidden,
        'only a hidden robot stops a step',
      );
    }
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
    land(index, shot);
  }

  /** Returns the enemies that a GenericRobot knows after its look. */
  function see(index: number) {
    const robot = robots[index];
    const others = robots.filter((other: any) => other.at && other !== robot);
    const scouts = robot.uses.ScoutBot > 0;
    const seen = others.filter(({ at }: any) => scouts || apart(at, robot.at) === 1);
    const look = take(scouts ? 'scout' : 'look', index);
    insist(look && (scouts || apart(look, robot.at) === 0), 'it scouts if it can, or looks around');
    insist(
      look.enemies.length === seen.length &&
        look.enemies.every((cell: any) => seen.includes(robots[occupant(cell)])),
      'it sees exactly who is there',
    );
    if (scouts) robot.uses.ScoutBot--;
    const fresh = seen.filter((other: any) => !robot.tracks.includes(other));
    if (robot.uses.TrackBot > 0 && fresh.length > 0) {
      const target = robots[take('track', index)?.target];
      insist(fresh.includes(target), 'it tracks a neighbour if it can');
      robot.tracks.push(target);
      robot.uses.TrackBot--;
    }
    return others.filter((other: any) => seen.includes(other) || robot.tracks.includes(other));
  }

  function go(index: number, known: any[]) {
    const robot = robots[index];
    const { at } = robot;
    const nearest = Math.min(...known.map((other) => apart(other.at, at)));
    if (nearest === 1 && robot.uses.HideBot > 0) {
      robot.uses.HideBot--;
      return insist((robot.hidden = take('hide', index)), 'it hides from a neighbour');
    }
    if (nearest === 1 && robot.uses.JumpBot > 0) {
      robot.uses.JumpBot--;
      const jump = take('jump', index);
      insist(jump && inField(jump) && apart(jump, at) > 0, 'it jumps to another cell');
      insist(jump.landed === occupant(jump) < 0, 'a jump lands on a free cell only');
      return jump.landed && occupy(index, jump);
    }
    const towards = (other: any) => ({
      x: at.x + Math.sign(other.at.x - at.x),
      y: at.y + Math.sign(other.at.y - at.y),
    });
    const around = [-1, 0, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => ({ x: at.x + dx, y: at.y + dy })),
    );
    const choices =
      nearest > 1 && known.length > 0
        ? known.filter((other) => apart(other.at, at) === nearest).map(towards)
        : around.filter((cell) => inField(cell) && occupant(cell) < 0);
    if (choices.length === 0) return;
    const move = take('move', index);
    insist(
      move && choices.some((cell) => apart(cell, move) === 0),
      'it closes in, or else wanders',
    );
    occupy(index, move);
  }

  function genericTurn(index: number) {
    const robot = robots[index];
    if (robot.hidden) insist(take('unhide', index), 'a hide lasts until the next turn');
    robot.hidden = false;
    const known = see(index);
    const reaches = ({ at }: any) =>
      robot.held[1] === 'LongShotBot'
        ? Math.abs(at.x - robot.at.x) + Math.abs(at.y - robot.at.y) <= 3
        : apart(at, robot.at) === 1;
    const shot = known.some(reaches) && take('fire', index);
    if (known.some(reaches)) {
      insist(
        shot && known.filter(reaches).includes(robots[occupant(shot)]),
        'it fires at a known enemy in range',
      );
      robot.shells--;
      land(index, shot);
    }
    go(
      index,
      known.filter(({ at }: any) => at),
    );
    if (shot?.hit && robot.held.filter(Boolean).length < 3) {
      const upgrade = take('upgrade', index);
      const added = upgrade?.to.split('+').find((name: string) => !robot.held.includes(name));
      insist(added in AREA_OF, 'a kill earns an upgrade');
      equip(robot, added, upgrade);
      robot.upgrades++;
    }
    if (robot.shells > 0 || alive() === 1) return;
    const end = take('self-destruct', index);
    insist(end && apart(end, robot.at) === 0, 'with no shell left it destroys itself');
    destroy(index, end);
  }

  function turn(index: number) {
    const robot = robots[index];
    if (robot.generic) return genericTurn(index);
    const { walks, shots, next } = TABLE[robot.type]!;
    if (walks) walk(index);
    for (let shot = 0; shot < shots; shot++) shoot(index);
    if (robot.progress < 3 || !next) return;
    insist(take('upgrade', index)?.to === next, 'three kills upgrade');
    Object.assign(robot, { type: next, progress: 0, upgrades: robot.upgrades + 1 });
  }

  scenario.robots.forEach(({ x, y, type }: any, index: number) => {
    const entry = take('enter', index);
    insist(
      entry && [entry.x, 'random'].includes(x) && [entry.y, 'random'].includes(y),
      'robots start as told',
    );
    enter(index, entry, type);
  });
  let step = 0;
  while (step < scenario.steps && alive() > 1) {
    insist(take('step')?.step === ++step, 'a step has one re-entry and one turn each, and no more');
    const head = queue.shift();
    if (head !== undefined) {
      const entry = take('enter', head);
      insist(entry, 'first in, first out');
      enter(head, entry, 'GenericRobot');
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
