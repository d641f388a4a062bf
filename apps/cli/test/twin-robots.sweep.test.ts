import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { needCpp, needPython } from '../../../test/needs.ts';
import { describe, expect, test } from 'vitest';
import { ROOT } from './program.ts';
import { runBattle } from './robot-battle.ts';
import { TWINS } from './twin-robots.ts';

const scenario = (size: string, types: string) =>
  `M by N: ${size}\nsteps: 150\n${types.replace(/\w+ ?/g, (type, at) => `${type.trim()} R${at} random\n`)}`;

const BATTLES = [
  {
    edition: 'the first edition, among robots that hide',
    file: scenario('6 5', `Stepper Stepper Stepper Stepper ${'HideBot '.repeat(8)}`),
    shows: [/"by":"step".*"hidden"|"hidden".*"by":"step"/, /"type":"upgrade".*Turret/],
  },
  {
    edition: 'the 2025 edition',
    file: scenario('7 6', 'Catalogue Plain Plain Plain Plain Backwards Backwards Terminator'),
    shows: ['hide', 'jump', 'scout', 'track', 'miss', 'upgrade'].map(
      (type) => new RegExp(`"type":"${type}"`),
    ),
  },
];

describe.for([
  ['Twins.py', needPython, 'python'],
  ['Twins.cpp', needCpp, 'cpp'],
] as const)('%s', ([twin, need, language]) => {
  test.for(BATTLES)('fights as TypeScript does in $edition', async ({ file, shows }, context) => {
    need(context);
    const fight = (robots: string) =>
      runBattle({ ...TWINS, 'duel.txt': file }, { words: ['--robot', robots, '--lives', '9'] });
    const [expected, fought] = [await fight('Twins.ts'), await fight(twin)];
    const log = expected.events.map((event) => JSON.stringify(event)).join('\n');
    expect(
      shows.filter((pattern) => !pattern.test(log)),
      expected.stderr,
    ).toEqual([]);
    expect(fought.faults, fought.stderr).toEqual([]);
    expect(fought.events).toEqual(expected.events);
  });

  test("runs the manual's example", async (context) => {
    need(context);
    const page = readFileSync(join(ROOT, 'docs/other-languages.md'), 'utf8');
    const code = page.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
    const { events, faults, stderr } = await runBattle({
      [twin]: code,
      'duel.txt': scenario('5 5', 'Knight Armour GenericRobot'),
    });
    expect(JSON.stringify(events), stderr).toContain('Knight+Armour+ScoutBot');
    expect(faults).toEqual([]);
  });

  test('has an upgrade that is also a type, chosen with FILE:CLASS', async (context) => {
    need(context);
    const fight = (types: string) =>
      runBattle(
        { ...TWINS, 'duel.txt': scenario('9 9', types) },
        { words: ['--robot', `${twin}:Armour`] },
      );
    const { events, faults, stderr } = await fight('Armour GenericRobot');
    expect(JSON.stringify(events), stderr).toContain('"upgrades":["Armour"]');
    expect(faults).toEqual([]);
    expect((await fight('Armour Plain')).stderr).toMatch(/duel.txt:4.*Plain/);
  });
});
