// One quick journey through each game. The other browser tests are sweeps.
import { BestAgent, parseWorld, playGame } from '@robotwar/wumpus';
import { describeResult } from '@robotwar/wumpus/internal/game';
import { expect, test } from 'vitest';
import { choose, goTo, openFile, press } from './actions.ts';
import { button, region, status } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

describeInBrowser('the page', () => {
  test('the starter duels a built-in for a verdict, and joins the battle', async () => {
    const page = await visit('#robot');
    await button(page, 'Duel RoboCop').click();
    await textOf(region(page, 'Verdict')).toMatch(
      /Mine is better than RoboCop.*interval: [\d.]+% to [\d.]+%/,
    );
    const outcomes = /(\d+) wins, (\d+) draws? and (\d+)/.exec(
      await region(page, 'Verdict').innerText(),
    )!;
    // It stops long before its 600 games, since the verdict is soon safe.
    expect(outcomes.slice(1).reduce((sum, count) => sum + Number(count), 0)).toBeLessThan(400);
    await button(page, 'Watch a win').click();
    await textOf(region(page, 'Field')).toMatch(/of \d+\s/);
    await press(page, 'End');
    await textOf(status(page, 'Outcome')).toContain('Mine is the last robot left');

    await goTo(page, 'Robot');
    await button(page, 'Add to the battle').click();
    await textOf(region(page, 'Roster')).toContain('Mine1');
  });

  test('a built-in agent plays the game that it plays in Node', async () => {
    const cave = '2 2 1 1 0 2';
    const { world } = parseWorld(cave);
    const page = await visit('#classes');
    await openFile(page, 'world.txt', cave);
    await region(page, 'Coach').waitFor();
    await choose(page, 'Player', 'best');
    const { game, remarks } = playGame({ world, agent: () => new BestAgent() });
    await textOf(region(page, 'Cave')).toContain(`of ${game.moves.length}`);
    await page.getByRole('slider', { name: 'Move' }).press('End');
    await textOf(status(page, 'Result')).toContain(describeResult(game, game.rules));
    await textOf(region(page, 'Moves')).toContain(remarks[0]!.text);
  });
});
