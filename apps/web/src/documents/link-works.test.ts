import { expect, test } from 'vitest';
import { storeWith } from '../../test/memory-store.ts';
import { Library } from './library.ts';
import { addBattle, sharedBattle } from './link-works.ts';
import { decodeLink, encodeLink, type SharedBattle } from './link.ts';

const scenario = { name: 'Week 3.txt', text: 'the scenario' };
const fox = { name: 'Fox.ts', text: 'export class Fox {}' };
const owl = { name: 'Owl v1.2', text: 'export class Owl {}' };
const settings = { seed: 7, lives: 2 };

async function receive(library: Library, sent: SharedBattle) {
  const shared = (await decodeLink(await encodeLink(sent))) as SharedBattle;
  const added = addBattle(library, shared);
  const playing = added.scenario.robots!.map((id) => library.get(id));
  return { ...added, playing, edited: added.robots[shared.edited ?? -1] };
}

test.each([fox, owl])('works keep their names, and $name stays in the editor', async (edited) => {
  const sent = sharedBattle(scenario, settings, [fox, owl], edited);
  expect(await receive(new Library(storeWith()), sent)).toMatchObject({
    scenario: { ...scenario, lives: 2 },
    playing: [fox, owl],
    edited,
  });
});

test('a robot that is only in the editor does not join the battle', async () => {
  const edited = { name: 'Mine.ts', text: 'export class Terminator {}' };
  const sent = sharedBattle(scenario, settings, [fox], edited);
  expect(await receive(new Library(storeWith()), sent)).toMatchObject({ playing: [fox], edited });
});

test("a link that comes back leaves the first sender's works as they were", async () => {
  const library = new Library(storeWith());
  const own = await receive(library, sharedBattle(scenario, settings, [fox, owl]));
  const changed = { ...owl, text: 'export class Owl { better }' };
  const back = sharedBattle(scenario, settings, [fox, changed], changed);
  await receive(library, back);
  const { playing } = await receive(library, back);

  expect(playing).toMatchObject([own.robots[0], { text: changed.text }]);
  expect(library.works).toEqual(expect.arrayContaining([own.scenario, ...own.robots]));
  expect(library.works.map(({ name }) => name).sort()).toEqual([
    'Fox.ts',
    'Owl v1.2',
    'Owl v1.2 (from a link)',
    'Week 3 (from a link).txt',
    'Week 3.txt',
  ]);
});
