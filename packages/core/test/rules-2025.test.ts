import { describe, expect, it } from 'vitest';
import {
  Battle,
  DodgeBot,
  GenericRobot,
  HideBot,
  inherit,
  JumpBot,
  LongShotBot,
  MarksmanBot,
  MovingUpgrade,
  parseScenario,
  PeriscopeBot,
  readReplay,
  replayLines,
  RoboCop,
  RobotUpgrade,
  ScoutBot,
  SeeingUpgrade,
  SemiAutoBot,
  ShootingRobot,
  ShootingUpgrade,
  SteppingRobot,
  ThinkingRobot,
  TrackBot,
} from '../src/index.ts';
import { play, seeds } from './rig.ts';

/** A type whose whole turn is the script. */
function thinker(script, startsWith = [], choose?) {
  return class extends GenericRobot {
    static startsWith = startsWith;
    onThink() {
      script(this);
    }
    chooseUpgrade(offered) {
      return choose ? choose(offered, this) : offered[0];
    }
  };
}

const PAIR = ['Mine A 4 4', 'Dummy B 5 4'];
const against = (Mine, steps = 1, robots = PAIR, options = {}) =>
  play(`9 9 ${steps}`, robots, { ...options, types: { Mine, ...options.types } });
const said = ({ of }) => of('say').map(({ text }) => text);

describe('a turn', () => {
  it('is in any order', () => {
    const { events } = against(thinker((me) => [me.fire(0, 1), me.move(-1, 0), me.look(1, 1)]));
    expect(events.slice(3, -1).map(({ type }) => type)).toEqual(['fire', 'move', 'look']);
  });

  it.each([
    [(me) => me.look(2, 0), [], 'look(2, 0): a look reaches 1 cell'],
    [(me) => me.look(4, 0), [PeriscopeBot], 'look(4, 0): a look reaches 3 cells'],
    [(me) => [me.look(0, 0), me.look(0, 0)], [], 'a turn allows one look'],
    [(me) => [me.fire(0, 1), me.move(0, 1), me.move(0, 1)], [], 'a turn allows one move'],
    [(me) => [me.fire(0, 1), me.fire(0, 1)], [SemiAutoBot], 'Mine has 1 shot a turn'],
    [(me) => me.fire(2, 0), [], 'out of range, as Mine fires at neighbours'],
    [(me) => me.fire(2, 2), [LongShotBot], 'out of range, as Mine fires within 3'],
    [(me) => me.move(1, 0), [], 'another robot is on that cell'],
    [(me) => me.hide(), [JumpBot], 'hide(): it has no hides left: an upgrade such as HideBot'],
    [(me) => [me.move(0, 1), me.hide()], [HideBot], 'it takes the place of the move'],
    [(me) => [me.jump(0, 3), me.move(0, 1)], [JumpBot], 'a turn allows one move'],
    [(me) => me.jump(5, 0), [JumpBot], 'jump(5, 0): that cell is off the field'],
    [(me) => me.jump(0, 0), [JumpBot], 'a jump goes to another cell'],
    [(me) => me.jump(0.5, 1), [JumpBot], 'it takes two whole numbers'],
    [(me) => [me.look(0, 0), me.scout()], [ScoutBot], 'scout(): it takes the place of the look'],
    [(me) => me.track(1, 0), [TrackBot], 'a tracker goes on an enemy seen in this turn'],
    [
      (me) => [me.look(0, 0), me.track(1, 0), me.track(1, 0)],
      [TrackBot],
      'a turn allows one tracker',
    ],
  ])('faults, and names the rule: %#', (script, upgrades, rule) => {
    expect(against(thinker(script, upgrades)).of('fault')).toMatchObject([
      { message: expect.stringContaining(rule) },
    ]);
  });

  it.each([
    ['hide', HideBot, (me) => me.hide()],
    ['jump', JumpBot, (me) => me.jump(-1, 0)],
    ['scout', ScoutBot, (me) => me.scout()],
    ['track', TrackBot, (me) => [me.look(0, 0), me.track(1, 0)]],
  ])('allows a %s three times', (action, upgrade, script) => {
    const played = against(
      thinker((me) => [me.say(me.usesLeft(action)), script(me)], [upgrade]),
      4,
    );
    expect([said(played), played.of(action).length, played.of('fault').length]).toEqual([
      ['3', '2', '1', '0'],
      3,
      1,
    ]);
  });

  it("holds either family's look to the battle's reach", () => {
    const Far = class extends RoboCop {
      onLook() {
        this.look(2, 0);
      }
      onMove() {}
    };
    for (const Mine of [Far, thinker((me) => me.look(2, 0), [PeriscopeBot])]) {
      expect(against(Mine).of('fault')).toEqual([]);
      expect(against(Mine, 1, PAIR, { lookReach: 1 }).of('fault')[0].message).toBe(
        'look(2, 0): a look reaches 1 cell',
      );
    }
  });
});

describe('a shot', () => {
  const shooter = (upgrades) => thinker((me) => me.fire(1, 0), upgrades);

  it.each([
    [[], 'Dummy', 0.7],
    [[SemiAutoBot], 'Dummy', 1 - 0.3 ** 3],
    [[MarksmanBot], 'Dummy', 1],
    [[MarksmanBot], 'Dodger', 0.7],
  ])('hits as often as it should: %#', (upgrades, target, chance) => {
    const types = { Dodger: thinker(() => {}, [DodgeBot]) };
    const Mine = shooter(upgrades);
    const hits = seeds(1000).filter(
      (seed) =>
        against(Mine, 1, ['Mine A 4 4', `${target} B 5 4`], { seed, types }).of('kill').length,
    );
    expect(Math.abs(hits.length - 1000 * chance)).toBeLessThanOrEqual(
      3.5 * Math.sqrt(1000 * chance * (1 - chance)),
    );
  });

  it("is rolled with dice that the robot's code cannot draw from", () => {
    const hits = (Mine) =>
      seeds(40).map((seed) => against(Mine, 1, PAIR, { seed }).of('kill').length);
    expect(hits(thinker((me) => [me.random.float(), me.fire(1, 0)]))).toEqual(hits(shooter([])));
  });

  it('shows in kills and shells at once', () => {
    expect(
      said(against(thinker((me) => [me.fire(1, 0), me.say([me.kills, me.shells])], [MarksmanBot]))),
    ).toEqual(['1,4']);
  });
});

describe('with no shell left', () => {
  const wasting = (me) => me.fire(me.step === 10 ? 1 : -1, 0);
  class Sure extends ShootingUpgrade {
    accuracy = 100;
  }

  it('a robot destroys itself, nobody gets the kill, and it comes back plain', () => {
    const { of, result } = against(
      thinker((me) => me.step <= 10 && me.fire(-1, 0), [HideBot]),
      11,
    );
    expect(of('self-destruct')).toEqual([
      { type: 'self-destruct', robot: 0, x: 4, y: 4, lives: 2 },
    ]);
    expect(
      of('enter', 0).map(({ loadout }) => [loadout.type, loadout.shells, loadout.hides]),
    ).toEqual([
      ['Mine+HideBot', 10, 3],
      ['Mine', 10, 0],
    ]);
    expect(result.robots.map(({ kills }) => kills)).toEqual([0, 0]);
  });

  it('ThirtyShotBot saves it', () => {
    const games = seeds(40).map((seed) =>
      against(
        thinker(wasting, [], () => 'ThirtyShotBot'),
        10,
        PAIR,
        { seed },
      ),
    );
    const outcomes = games.map(({ of }) => `${of('kill').length} ${of('self-destruct').length}`);
    expect(new Set(outcomes)).toEqual(new Set(['1 0', '0 1']));
  });

  it('a shot that ends the battle costs no life', () => {
    expect(against(thinker(wasting, [Sure]), 20, PAIR, { lives: 1 }).result).toMatchObject({
      winner: 'A',
      steps: 10,
    });
  });

  it('its rival wins even from the queue, in a replay too', () => {
    class One extends ShootingUpgrade {
      accuracy = 100;
      shells = 1;
    }
    // It wastes its first life. In the second, its last shell destroys the only robot on the field.
    const Mine = thinker(
      (me) => {
        me.look(0, 0);
        if (me.lives === 2 || me.shells > 1) me.fire(0, -1);
        else me.onFire();
      },
      [One],
      (offered) => offered[0],
    );
    const types = { Mine, Idle: thinker(() => {}) };
    const scenario = parseScenario('M by N: 2 1\nsteps: 30\nMine A 0 0\nIdle B 1 0', { types });
    const replays = seeds(9).map((seed) => [
      ...readReplay(replayLines(new Battle(scenario, { seed, lives: 2, types }))).events(),
    ]);
    const events = replays.find((each) => each.some(({ type }) => type === 'kill'));
    expect(events.slice(-2)).toMatchObject([
      { type: 'self-destruct', lives: 0 },
      { reason: 'last-robot', winner: 1 },
    ]);
  });
});

describe('an upgrade', () => {
  const killer = (choose) => thinker((me) => me.fire(1, 0), [MarksmanBot], choose);

  it('is chosen from the open areas, and names the type', () => {
    const played = against(killer((offered, me) => (me.say(offered), 'ScoutBot')));
    expect(said(played)).toEqual(['HideBot,JumpBot,ScoutBot,TrackBot']);
    expect(played.result.robots[0]).toMatchObject({
      type: 'Mine+MarksmanBot+ScoutBot',
      upgrades: 1,
    });
  });

  it.each([
    [() => 'LongShotBot', 'must return HideBot, JumpBot, ScoutBot or TrackBot'],
    [() => 'DodgeBot', 'must return'],
    [(offered) => (offered.push('LongShotBot'), 'LongShotBot'), 'must return'],
    [(offered, me) => (me.move(0, 1), offered[0]), 'move(0, 1): the turn is over'],
    [() => JSON.parse('{'), 'SyntaxError'],
  ])('is forfeited by a faulty choice: %#', (choose, rule) => {
    const { of, result } = against(killer(choose));
    expect(of('fault')).toMatchObject([{ message: expect.stringContaining(rule) }]);
    expect(result.robots[0].upgrades).toBe(0);
  });

  it('hides from shots and steps until the next turn', () => {
    const Mine = thinker((me) => me.step === 1 && me.hide(), [HideBot]);
    const { of } = play('2 1 2', ['Mine A 0 0', 'UltimateRobot B 1 0'], { types: { Mine } });
    expect(of('miss').map(({ by, cause }) => `${by} ${cause}`)).toEqual([
      'step hidden',
      ...Array(3).fill('shot hidden'),
    ]);
    expect([of('move').length, of('kill').length, of('fault')]).toEqual([1, 1, []]);
  });

  it('spends a jump to a taken cell', () => {
    const played = against(
      thinker((me) => [me.jump(1, 0), me.say([me.x, me.usesLeft('jump')])], [JumpBot]),
    );
    expect([played.of('jump')[0].landed, said(played), played.of('fault')]).toEqual([
      false,
      ['4,2'],
      [],
    ]);
  });

  it('tracks an enemy out of sight, and in its next life', () => {
    const Mine = thinker(
      (me) => {
        if (me.step === 1) {
          me.look(0, 0);
          me.track(1, 0);
          me.fire(1, 0);
        }
        me.say(JSON.stringify(me.knownEnemies));
      },
      [TrackBot, MarksmanBot],
    );
    const played = against(Mine, 2);
    const { x, y } = played.of('enter', 1)[1];
    expect(said(played).map((text) => JSON.parse(text))).toEqual([
      [],
      [{ dx: x - 4, dy: y - 4, tracked: true }],
    ]);
  });

  it('scouts the whole field, and counts from where the robot now stands', () => {
    const Mine = thinker(
      (me) => [me.say(me.scout().enemies.length), me.move(1, 0), me.say(me.knownEnemies[0].dx)],
      [ScoutBot],
    );
    expect(said(against(Mine, 1, ['Mine A 0 0', 'Dummy B 8 8', 'Dummy C 3 3']))).toEqual([
      '2',
      '7',
    ]);
  });
});

it('a robot is told of no free cell that it has not seen', () => {
  const count = (me) => me.say(me.freeNeighbours.length);
  const Mine = thinker((me) => [count(me), me.look(-1, 0), count(me)]);
  expect(said(against(Mine))).toEqual(['0', '5']);
});

it('free cells count from where the robot is now, and include one that it has just cleared', () => {
  const count = (me) => me.say(me.freeNeighbours.filter(({ dx }) => dx === 1).length);
  const Walker = thinker((me) => [me.look(-1, 0), me.move(-1, 0), count(me)]);
  expect(said(against(Walker))).toEqual(['3']);
  const Gunner = thinker((me) => [me.look(0, 0), count(me), me.fire(1, 0), count(me)]);
  const games = seeds(30).map((seed) => against(Gunner, 1, PAIR, { seed }));
  const outcomes = games.map((game) => `${game.of('kill').length}: ${said(game)}`);
  expect(new Set(outcomes)).toEqual(new Set(['0: 2,2', '1: 2,3']));
});

it('a class of its own that thinks plays by the edition', () => {
  class Mine extends inherit(ThinkingRobot, ShootingRobot) {
    onThink() {
      this.fire(-1, 0);
    }
  }
  expect(against(Mine, 10).of('self-destruct')).toHaveLength(1);
});

describe("a user's own upgrade", () => {
  it('is a type, and is never offered', () => {
    class ArmorBot extends MovingUpgrade {
      dodge = 50;
      hides = 1;
    }
    const { of } = play('4 4 99', ['ArmorBot A 0 0', 'GenericRobot B 3 3'], {
      lives: 9,
      types: { ArmorBot },
    });
    expect(of('enter', 0)[0].loadout).toMatchObject({ type: 'ArmorBot', hides: 1 });
    expect(
      of('upgrade', 1)
        .map(({ to }) => to)
        .join(),
    ).toMatch(/^(?!.*ArmorBot).+/);
  });

  const upgrade = (Area, fields) =>
    class extends Area {
      constructor() {
        super();
        Object.assign(this, fields);
      }
    };

  it.each([
    [upgrade(MovingUpgrade, { dodge: 51 }), 'Mine.dodge must be a whole number from 0 to 50'],
    [
      upgrade(ShootingUpgrade, { range: 'anywhere' }),
      'Mine.range must be a whole number from 1 to 10',
    ],
    [
      upgrade(SeeingUpgrade, { shells: 20 }),
      'sets shells, but a seeing upgrade changes only reach, scouts and trackers',
    ],
    [upgrade(MovingUpgrade, { area: 'seeing' }), 'sets area'],
    [upgrade(RobotUpgrade, {}), 'must extend MovingUpgrade'],
    [
      Object.assign(class extends MovingUpgrade {}, { hides: 5 }),
      'has no effect while it is static',
    ],
    [
      class extends HideBot {
        onThink() {}
      },
      'put onThink() in a class that extends GenericRobot',
    ],
    [thinker(() => {}, [HideBot, JumpBot]), 'holds one moving upgrade'],
    [thinker(() => {}, HideBot), 'must be a list of upgrades'],
    [
      Object.assign(
        thinker(() => {}),
        { weapon: { shots: 2, range: 5 } },
      ),
      'only an upgrade changes a weapon',
    ],
    [
      Object.assign(
        thinker(() => {}),
        { upgrade: 'RoboCop' },
      ),
      'come from chooseUpgrade()',
    ],
    [class extends inherit(GenericRobot, SteppingRobot) {}, 'no robot steps'],
    [Object.assign(class extends RoboCop {}, { upgrade: 'HideBot' }), 'of another edition'],
  ])('is refused when it breaks a limit: %#', (Mine, rule) => {
    expect(() => against(Mine)).toThrow(rule);
  });
});

it.each([
  ['RoboCop', 1],
  ['GenericRobot', 2],
])('a replay with a %s has version %i', (type, version) => {
  const scenario = parseScenario(`M by N: 4 4\nsteps: 9\nMadbot A 0 0\n${type} B 3 3`);
  const [header] = replayLines(new Battle(scenario, { seed: 1 }));
  expect(JSON.parse(header).version).toBe(version);
});

it.each([
  ['Generic Kidd 1 2', 'GenericRobot', 'Kidd'],
  ['Generic Robot Kidd 1 2', 'GenericRobot', 'Kidd'],
  ['Generic Robot 1 2', 'GenericRobot', 'Robot'],
  ['GENERICBOT Kidd 1 2', 'GenericRobot', 'Kidd'],
  ['ScoutRobot Kidd 1 2', 'ScoutBot', 'Kidd'],
  ['Jump Robot Kidd 1 2', 'JumpBot', 'Kidd'],
  ['Long Shot Bot Kidd 1 2', 'LongShotBot', 'Kidd'],
  ['semi-auto-bot Kidd 1 2', 'SemiAutoBot', 'Kidd'],
])('"%s" is a %s', (line, type, name) => {
  expect(parseScenario(`Long battle 1 2\nM by N: 4 4\nsteps: 9\n${line}`).robots).toEqual([
    { type, name, x: 1, y: 2 },
  ]);
});
