import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { storeWith } from '../../test/memory-store.ts';
import { Store } from '../platform/storage.ts';
import { changesUnder, migrateDrafts } from './draft.ts';
import { Library } from './library.ts';
import { versionBefore } from './versions.ts';
import { digest } from './work.ts';

const robot = (text: string) => ({ kind: 'robot', name: 'Mine.ts', text }) as const;
const textsOf = (library: Library, id: string) => library.get(id)!.versions.map(({ text }) => text);

test('adding never replaces, and never adds the same twice', () => {
  const library = new Library(storeWith());
  for (const text of ['a', 'b', 'a']) library.add(robot(text));
  expect(library.works.map(({ name, text }) => `${name} ${text}`).sort()).toEqual([
    'Mine 2.ts b',
    'Mine.ts a',
  ]);
});

test('a tab that has not heard of an edit does not lose it', () => {
  const store = storeWith();
  const first = new Library(store);
  const { id } = first.add(robot('start'));
  const second = new Library(store);
  first.edit(id, { text: 'start, and much work' });
  second.edit(id, { text: 'start ' });
  expect(textsOf(new Library(store), id)).toContain('start, and much work');
  first.follow(`robotwar.work.2.${id}`);
  expect(first.get(id)!.text).toBe('start ');
});

test('typing makes no version, but replacing the text does, and so does a score', () => {
  const library = new Library(storeWith());
  const { id } = library.copy({ ...robot('starter'), origin: 'robot:a' });
  for (const text of ['starter 1', 'starter 12', 'x', 'xy']) library.edit(id, { text });
  expect(textsOf(library, id)).toEqual(['starter', 'starter 12']);
  expect(versionBefore(library.get(id)!)!.text).toBe('starter');
  library.keepScore(id, 'xy', 'rival', '5%');
  expect(versionBefore(library.edit(id, { text: 'xyz' }))).toMatchObject({
    text: 'xy',
    scores: { rival: '5%' },
  });
});

test('each seed keeps its score, beside the text that got it', () => {
  const library = new Library(storeWith());
  const { id } = library.add(robot('old'));
  library.keepScore(id, 'old', 'seed 1', '5%');
  library.edit(id, { text: 'new' });
  library.keepScore(id, 'new', 'seed 1', '9%');
  // A duel that ends after the code has changed.
  library.keepScore(id, 'old', 'seed 2', '6%');
  expect(library.get(id)!.versions).toMatchObject([
    { text: 'old', scores: { 'seed 1': '5%', 'seed 2': '6%' } },
    { text: 'new', scores: { 'seed 1': '9%' } },
  ]);
});

test.each(['restore', 'undo'])('after going back by %s, no later version is "before"', (way) => {
  const library = new Library(storeWith());
  const { id } = library.add(robot('strong'));
  library.keepScore(id, 'strong', 'seed 1', '90%');
  library.edit(id, { text: 'weak' });
  library.keepScore(id, 'weak', 'seed 1', '10%');
  if (way === 'restore') library.restore(id, 'strong');
  else library.edit(id, { text: 'strong' });
  expect(versionBefore(library.get(id)!)).toBeUndefined();
  expect(versionBefore(library.edit(id, { text: 'stronger' }))!.text).toBe('strong');
  expect(textsOf(library, id)).toContain('weak');
});

test('a workspace of version 2 opens whole', () => {
  const file = new URL('../../test/fixtures/workspace-2.json', import.meta.url);
  const stored: Record<string, string> = JSON.parse(readFileSync(file, 'utf8')).localStorage;
  const library = new Library(storeWith(stored));
  expect(library.works).toHaveLength(5);
  for (const { id, ...work } of library.works)
    expect(work).toEqual(JSON.parse(stored[`robotwar.work.2.${id}`]!));
});

test('what does not fit stays in the tab, says why, and is saved once there is room', () => {
  const store = storeWith({}, 1000);
  const library = new Library(store);
  const old = library.add(robot('a'.repeat(600)));
  const { id } = library.add(robot('b'.repeat(600)));
  expect([library.failure, library.works.length]).toEqual(['full', 2]);
  library.remove(old.id);
  expect([library.failure, new Library(store).works.map((work) => work.id)]).toEqual([
    undefined,
    [id],
  ]);

  const blocked = new Library(
    new Store(() => {
      throw new DOMException('', 'SecurityError');
    }),
  );
  expect([blocked.add(robot('a')).text, blocked.failure]).toEqual(['a', 'blocked']);
});

test('drafts of version 1 migrate whole, and once', () => {
  const stored = readFileSync(new URL('../../test/fixtures/draft-1.json', import.meta.url), 'utf8');
  const store = storeWith({
    'robotwar.draft.1': stored,
    [`robotwar.draft.1.${digest('1.abc')}`]: '{"robot": "changed", "lives": 9}',
  });
  const library = new Library(store);
  const { scenario, robot, agent } = migrateDrafts(library);
  expect({
    scenario: scenario!.text,
    lives: scenario!.lives,
    robot: robot!.text,
    agent: agent!.text,
  }).toEqual(JSON.parse(stored));
  expect(scenario!.robots).toEqual([robot!.id]);
  expect(library.works.map(({ text }) => text)).toContain('changed');

  const original = library.add({ kind: 'scenario', name: 'Link', text: 'sent', lives: 2 });
  const changes = changesUnder('1.abc', library, original);
  expect(changes).toMatchObject({
    robot: { text: 'changed' },
    scenario: { text: 'sent', lives: 9, robots: [changes.robot!.id] },
  });

  library.remove(agent!.id);
  expect(migrateDrafts(library)).toEqual({});
  expect(library.get(agent!.id)).toBeUndefined();
  expect(store.read('robotwar.draft.1')).toBe(stored);
});

test.each([
  ['{"scenario": 4, "lives": -', []],
  ['null', []],
  ['{"scenario": 4, "lives": 0, "robot": "code", "other": ""}', ['code']],
])('of the draft %s, what is sound is kept', (stored, texts) => {
  const store = storeWith({ 'robotwar.draft.1': stored, 'robotwar.work.2.x': '{"kind": "robot"' });
  const library = new Library(store);
  migrateDrafts(library);
  expect(library.works.map(({ text }) => text)).toEqual(texts);
});
