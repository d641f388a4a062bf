import { parseWorld, replayGame, reviewGame } from '@robotwar/wumpus';
import { advise } from '@robotwar/wumpus/internal/analysis';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { choose, downloaded, openFile, press, write } from './actions.ts';
import { button, region, status } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

// The Wumpus is at [2,2], the gold at [1,1] and the pit at [0,2].
const COURSE = '2 2 1 1 0 2';
const TEXTBOOK = 'size 4\nwumpus 4 4\ngold 2 1\npit 3 3\n';
const UCI = '5 4\n4 3\n1 0\n1\n2 2\n';
const { world } = parseWorld(COURSE);

const rooms = (page: Page, name?: RegExp) =>
  page.getByRole('group', { name: 'Map' }).getByRole('img', { name: name ?? /^\[/ });

async function visitCave(file: string, options?: Parameters<typeof visit>[1]): Promise<Page> {
  const page = await visit('#classes', options);
  await openFile(page, 'world.txt', file);
  await region(page, 'Coach').waitFor();
  return page;
}

describeInBrowser('Wumpus World', () => {
  test('the course game is played by keyboard under fog, with the coach and the review', async () => {
    const page = await visitCave(COURSE);
    await press(page, 'ArrowUp');
    await textOf(status(page, 'What happens')).toContain('You feel a breeze.');
    expect(await rooms(page, /pit|wumpus|gold/).count()).toBe(0);

    await press(page, 'h');
    const { why, beliefs } = advise(replayGame(world, 'course', ['forward']))!;
    await textOf(status(page, 'Advice')).toContain(why);
    expect(await rooms(page, /^\[0,2]/).getAttribute('title')).toContain(beliefs.cells[8]!.reason);
    await textOf(rooms(page, /^\[0,2]/)).toMatch(/\d+ %/);

    await press(page, '1');
    await textOf(status(page, 'What happens')).toBe('You fall into a pit at [0,2]. You lose.');
    expect(await rooms(page, /: (visited, )?(pit|wumpus|gold)$/).count()).toBe(3);
    await button(page, 'Review the game').click();
    const review = reviewGame(replayGame(world, 'course', ['forward', 'forward']))!;
    await textOf(region(page, 'Moves')).toContain(review.summary);
    await textOf(region(page, 'Moves')).toContain(review.moves[1]!.comment);
    await press(page, 'ArrowLeft');
    await textOf(status(page, 'What happens')).toContain('You feel a breeze.');
  });

  test('the textbook game is played by touch on a phone', async () => {
    const page = await visitCave(TEXTBOOK, {
      hasTouch: true,
      viewport: { width: 360, height: 740 },
    });
    for (const name of [
      'Move forward',
      'Grab',
      'Turn left',
      'Turn left',
      'Move forward',
      'Climb out',
    ]) {
      await button(page, name).tap();
    }
    await textOf(status(page, 'Result')).toContain('Won in 6 moves. Score: 994.');
    expect(parseWorld(await downloaded(page, 'Download the world file'))).toEqual(
      parseWorld(TEXTBOOK),
    );
  });

  test("the uci game keeps the cave's size secret until it is over", async () => {
    const page = await visitCave(UCI);
    expect(await rooms(page).count()).not.toBe(5 * 4);
    await press(page, 's', 'c');
    await textOf(status(page, 'Result')).toContain(
      'Left without the gold after 2 moves. Score: -12.',
    );
    expect(await rooms(page).count()).toBe(5 * 4);
    await choose(page, 'Rules', 'course');
    await textOf(region(page, 'Cave')).toContain('3 arrows');
    await openFile(page, 'bad.txt', '1 2 3 9 0 1');
    await textOf(status(page, 'Message')).toMatch(/bad\.txt:1:\d+: error/);
  });

  test("the editor's agent is watched, and its endless loop is a fault at its line", async () => {
    const page = await visit('#agent');
    await write(
      page,
      `import { Agent } from '@robotwar/wumpus';
export class Stuck extends Agent {
  moves = 0;
  process() {
    while (this.moves === 2);
    this.say('move ' + ++this.moves);
    return 'left';
  }
}`,
    );
    await textOf(page.getByRole('list', { name: 'Problems' })).toMatch(/Line \d/);
    await button(page, 'Watch it play').click();
    await textOf(region(page, 'Moves')).toMatch(/The agent faulted.*move 1.*move 2/s);
  });
});
