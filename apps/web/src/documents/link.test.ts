import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink, LINK_LIMITS } from './link.ts';

const fixture = (name: string) =>
  readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url), 'utf8').trim();
const packed = (json: string) => `1.${deflateSync(json).toString('base64url')}`;
const battle = { kind: 'battle', scenario: 'text', seed: 1, lives: 3 } as const;

test('links of version 1 keep opening', async () => {
  const { scenario, lives, robot, agent } = JSON.parse(fixture('draft-1.json'));
  expect(await decodeLink(fixture('battle-link-1.txt'))).toEqual({
    kind: 'battle',
    scenario,
    seed: 7,
    lives,
    robot,
  });
  expect(await decodeLink(fixture('cave-link-1.txt'))).toMatchObject({
    kind: 'cave',
    rules: 'textbook',
    seed: 7,
    agent,
  });
});

test('links of version 2 keep opening', async () => {
  expect(await decodeLink(fixture('battle-link-2.txt'))).toEqual({
    kind: 'battle',
    scenario: 'M by N : 6 5\nsteps: 40\nFox Ann 0 0\nMadbot Cy 2 2\nOwl Owl1 random random\n',
    seed: 224550,
    lives: 3,
    robot: expect.stringContaining('class Owl extends Terminator'),
    otherRobots: [expect.stringContaining('class Fox extends RoboCop')],
  });
  expect(await decodeLink(fixture('exercise-link-2.txt'))).toEqual({
    kind: 'exercise',
    exercise: 'title: Week 3\nagainst: Madbot\nrounds: 5\ngoal: 10%\n',
  });
});

test('a link has the lowest version that gives its battle', async () => {
  const fields = [{ name: 'a', edited: 0 }, { otherRobots: ['b'] }, { robot: 'a', playing: 0 }];
  const links = await Promise.all(fields.map((each) => encodeLink({ ...battle, ...each })));
  expect(links.map((link) => link[0])).toEqual(['1', '2', '3']);
});

test('any text comes back as it went in, also with a full stop after the link', async () => {
  const text = fc.string({ unit: 'binary' });
  await fc.assert(
    fc.asyncProperty(text, text, fc.maxSafeNat(), async (scenario, robot, seed) => {
      const shared = { ...battle, scenario, robot, seed };
      expect(await decodeLink(`${await encodeLink(shared)}.`)).toEqual(shared);
    }),
  );
});

test('a link that is cut short or changed is called damaged', async () => {
  const link = await encodeLink(battle);
  const changed = link.slice(0, 20) + (link[20] === 'A' ? 'B' : 'A') + link.slice(21);
  const cuts = Array.from(link, (_, length) => link.slice(0, length));
  const wrong = [
    { seed: -1 },
    { lives: 0 },
    { robot: 4 },
    { kind: 'maze' },
    { codeNames: [1] },
    { edited: -1 },
  ].map((field) => packed(JSON.stringify({ ...battle, ...field })));
  for (const bad of [changed, ...cuts, ...wrong, packed('null'), packed('{')]) {
    await expect(decodeLink(bad), bad).rejects.toThrow('damaged');
  }
});

test('a link of a later version asks for an update', async () => {
  const link = fixture('battle-link-1.txt').replace('1.', '4.');
  await expect(decodeLink(link)).rejects.toThrow('made by a newer');
});

test('the limits hold in both directions', async () => {
  await expect(decodeLink(`1.${'A'.repeat(LINK_LIMITS.characters)}`)).rejects.toThrow('too large');
  const long = ' '.repeat(LINK_LIMITS.unpackedBytes);
  await expect(decodeLink(packed(long + JSON.stringify(battle)))).rejects.toThrow('too large');
  for (const scenario of [long, randomBytes(LINK_LIMITS.characters).toString('hex')]) {
    await expect(encodeLink({ ...battle, scenario })).rejects.toThrow('too large to share');
  }
});
