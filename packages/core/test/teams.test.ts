import { describe, expect, it } from 'vitest';
import { computeOdds, describeEvent, parseScenario } from '../src/index.ts';
import { play, scripted } from './rig.ts';

type Script = Parameters<typeof scripted>[0];

const beside = (script: Script) =>
  play('5 5 1', ['team Red: A, B', 'Mine A 1 1', 'Dummy B 2 1', 'Dummy C 1 2'], {
    types: { Mine: scripted(script) },
  });

describe('a teammate', () => {
  it.each([0, 1])(
    'is a friend in a view, and neither an enemy nor free, looking %i away',
    (away) => {
      const { of } = beside((robot) => {
        const { cells, enemies, free } = robot.look(away, 0);
        const friends = cells.filter(({ friend }) => friend).map(({ dx, dy }) => [dx, dy]);
        robot.say(JSON.stringify([friends, enemies.length, free.length]));
      });
      expect(of('say')[0]!.text).toBe('[[[1,0]],1,6]');
    },
  );

  it.each(['move', 'stepOn', 'fire'] as const)(
    'is not harmed by %s, which is no fault',
    (action) => {
      const { of } = beside((robot) => robot[action](1, 0));
      expect([of('kill'), of('move'), of('fault')]).toEqual([[], [], []]);
    },
  );

  it('costs the move of whoever walks into it', () => {
    const { of } = beside((robot) => (robot.move(1, 0), robot.move(0, -1)));
    expect(of('fault')[0]!.message).toContain('a turn allows one move');
  });
});

describe('the radio', () => {
  const talking: Script = (robot) => {
    robot.say(robot.messages.map(({ from, data }) => from + data.join()).join(' '));
    robot.send([robot.step]);
  };
  const squad = ['team Red: A, B, C', 'Mine A 0 0', 'Mine B 1 0', 'Mine C 2 0'];

  it('brings a robot what its team sent since its last turn, oldest first', () => {
    const { of } = play('9 9 2', [...squad, 'Mine D 8 8'], { types: { Mine: scripted(talking) } });
    expect(of('say').map(({ text }) => text)).toEqual([
      '',
      'A1',
      'A1 B1',
      '',
      'B1 C1',
      'C1 A2',
      'A2 B2',
      '',
    ]);
  });

  it('brings nothing to a robot in the queue', () => {
    const Killer = scripted((robot) => robot.step === 1 && robot.fire(0, -1));
    const robots = [...squad.slice(0, 2), 'Killer K 0 1', ...squad.slice(2)];
    const { of } = play('9 9 3', robots, { types: { Mine: scripted(talking), Killer } });
    expect(of('say', 0).map(({ text }) => text)).toEqual(['', '', 'B2 C2']);
  });

  it.each<[Script, string]>([
    [(robot) => robot.send(new Array(17).fill(0)), 'up to 16 finite numbers'],
    [(robot) => robot.send([NaN]), 'up to 16 finite numbers'],
    [(robot) => robot.send('hello' as never), 'up to 16 finite numbers'],
    [(robot) => [1, 2, 3, 4, 5].forEach((number) => robot.send([number])), 'allows 4 messages'],
  ])('refuses what it cannot carry: %s', (script, message) => {
    expect(beside(script).of('fault')[0]!.message).toContain(message);
  });

  it('leaves a robot its own fields called messages and send', () => {
    const { of } = beside((robot) => {
      Object.assign(robot, { messages: ['mine'], send: 1 });
      robot.say(String(robot.messages));
    });
    expect([of('say')[0]!.text, of('fault')]).toEqual(['mine', []]);
  });
});

describe('a battle of teams', () => {
  const text =
    'M by N: 2 2\nsteps: 500\nteam Red: A, B\nRoboCop A 0 0\nRoboCop B 1 0\nMadbot C 1 1';

  it('ends when one team is left', () => {
    const Mine = scripted((robot) => robot.fire(0, 1));
    const robots = ['team Red: A, B', 'Mine A 1 1', 'Dummy B 2 1', 'Dummy C 1 2'];
    const { result, of } = play('5 5 9', robots, { types: { Mine }, lives: 1 });
    expect(result).toMatchObject({
      steps: 1,
      reason: 'last-team',
      winner: null,
      winningTeam: 'Red',
    });
    expect(result.teams).toEqual([
      { name: 'Red', robots: ['A', 'B'], lives: 2, kills: 1, rank: 1 },
      { name: 'C', robots: ['C'], lives: 0, kills: 0, rank: 2 },
    ]);
    expect(describeEvent(of('end')[0]!, parseScenario(text))).toBe(
      'Red is the last team left and wins after 1 step.',
    );
  });

  it('has no winning team at time-up', () => {
    expect(beside(() => undefined).result).toMatchObject({ reason: 'time-up', winningTeam: null });
  });

  it('has odds by team', () => {
    const [red, lone] = computeOdds(parseScenario(text), { seed: 1, battles: 200 }).teams!;
    expect(red!.wins.mean + lone!.wins.mean).toBeCloseTo(1);
    expect(red!.wins.mean).toBeGreaterThan(0.8);
  });
});
