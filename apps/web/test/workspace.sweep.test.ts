// Work is never lost, and each result is that of the code and the cave on the screen.
import { text } from 'node:stream/consumers';
import { Battle, parseScenario, replayLines } from '@robotwar/core';
import { expect, test } from 'vitest';
import { choose, downloaded, goTo, openFile, openFiles, press, share, write } from './actions.ts';
import { button, editor, picked, region, status } from './parts.ts';
import { describeInBrowser, eventually, textOf, visit } from './visit.ts';

const SMALL = 'M by N : 6 5\nsteps: 40\nRoboCop Ann 0 0\nRoboTank Bo 5 4\n';
const CAVE = 'size 4\nwumpus 4 4\ngold 2 1\npit 3 3\n';
const robotOf = (parent: string, body = '', name = 'Mine') =>
  `import { ${parent} } from '@robotwar/core';\nexport class ${name} extends ${parent} {\n${body}\n}\n`;
const agentThat = (body: string) =>
  `import { Agent } from '@robotwar/wumpus';\nexport class Mine extends Agent {\nprocess(percept) {\n${body}\n}\n}\n`;
const replayOf = (text: string) =>
  [...replayLines(new Battle(parseScenario(text), { seed: 1 }))].join('');

describeInBrowser('the workspace', () => {
  test('two tabs share their works but not what is open, and the starter replaces nothing', async () => {
    const page = await visit('#robot');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await editor(other).waitFor();
    await write(page, robotOf('Hunter'));
    await textOf(other.getByRole('combobox', { name: 'Robot' })).toContain('My classic robot');
    await picked(other, 'Robot').toBe('Classic robot');
    await choose(other, 'Robot', 'My classic robot');
    await textOf(editor(other)).toContain('extends Hunter');
    await editor(other).press('End');
    await editor(other).press(' ');
    await page.reload();
    await textOf(editor(page)).toContain('extends Hunter');

    await button(page, 'Back to the starter').dblclick();
    await textOf(editor(page)).toContain('IN_RANGE');
    await choose(page, 'Robot', 'My classic robot');
    await textOf(editor(page)).toContain('extends Hunter');
  });

  test('a reload keeps the seed, the cave, its rules and the replay; a new file has its own lives', async () => {
    const page = await visit('#scenario');
    await page.getByRole('textbox', { name: 'Lives' }).fill('9');
    await press(page, 'Enter');
    await openFiles(page, { 'cave.txt': CAVE, 'main.cpp': 'steps = 3;', 'small.txt': SMALL });
    await textOf(status(page, 'Message')).toMatch(
      /Opened cave.txt and small.txt.*main.cpp is not opened/s,
    );
    await textOf(page.locator('main')).toContain('2 robots on 6 × 5, 3 lives each');

    const seed = page.getByRole('textbox', { name: 'Seed' });
    await seed.fill('x');
    await press(page, 'Enter');
    await textOf(status(page, 'Message')).toContain('give a whole number');
    await seed.fill('77');
    await press(page, 'Enter', 'e');
    await textOf(status(page, 'Message')).toBe('');
    await goTo(page, 'Cave');
    await choose(page, 'Rules', 'uci');
    await page.reload();
    await picked(page, 'Rules').toBe('uci');
    expect(await downloaded(page, 'Download the world file')).toMatch(
      /^4\s+4\s+3\s+3\s+1\s+0\s+1\s+2\s+2\s*$/,
    );
    await goTo(page, 'Odds');
    expect(await seed.inputValue()).toBe('77');

    await openFile(page, 'old.jsonl', replayOf(SMALL));
    await textOf(page.locator('h1')).toBe('Replay of old.jsonl');
    await page.reload();
    await region(page, 'Roster').waitFor();
    expect(await downloaded(page, 'Save replay')).toBe(replayOf(SMALL));
    await openFile(page, 'bad.jsonl', replayOf(SMALL).replace('"type":"move"', '"type":"mode"'));
    await textOf(status(page, 'Message')).toMatch(/bad.jsonl:\d+: error: this event is damaged/);
    await textOf(page.locator('h1')).toBe('Replay of old.jsonl');
  });

  test("a reload keeps a person's game, and an agent's fault has its cost", async () => {
    const page = await visit('#classes');
    await openFiles(page, { 'Mine.ts': agentThat('null.x;'), 'cave.txt': CAVE });
    await button(page, 'Turn left').click();
    await page.reload();
    await button(page, 'Climb out').click();
    await textOf(status(page, 'Result')).toContain('Left without the gold after 2 moves');
    await choose(page, 'Player', 'Mine.ts');
    await textOf(status(page, 'Result')).toContain('counts as a death. Score: -1000.');
    await page.reload();
    await textOf(region(page, 'Cave')).toMatch(/Score\s+-1000/);
  });

  test('a class is added once, and the battle follows its new name', async () => {
    const page = await visit('#robot');
    await write(page, robotOf('Hunter'));
    await textOf(status(page, 'Check')).toBe('No problems');
    await button(page, 'Add to the battle').dblclick();
    await goTo(page, 'Robot');
    await write(page, robotOf('Hunter', '', 'Eagle'));
    await picked(page, 'Your type').toBe('Eagle');
    await choose(page, 'Robot', '2025 robot');
    await goTo(page, 'Battle');
    await textOf(page.locator('main')).toMatch(
      /9 robots.*the code of “My classic robot”.*Mine1\s+Eagle/s,
    );

    await goTo(page, 'Robot');
    await choose(page, 'Robot', 'My classic robot');
    await button(page, 'Name and versions').click();
    await button(page, 'Delete…').click();
    await textOf(page.getByRole('alert')).toContain('It plays in “My demo”.');
  });

  test('a dialog whose code does not come says so', async () => {
    const page = await visit('#classes');
    await page.route('**/ShareDialog*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'export const cutShort = (' }),
    );
    await button(page, 'Share').click();
    await textOf(status(page, 'Message')).toContain('could not be loaded');
  });

  test('storage that is full is announced until it is not', async () => {
    const page = await visit('#scenario');
    await page.evaluate(() => {
      for (let size = 2 ** 22; size > 0; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
        } catch {
          continue;
        }
      }
    });
    await write(page, SMALL);
    await textOf(page.getByRole('alert')).toContain('storage is full');
    await page.evaluate(() => localStorage.clear());
    await editor(page).press(' ');
    await eventually(() => page.getByRole('alert').count()).toBe(0);
  });

  test('a version is compared with the last, and a lost game is shared as it was played', async () => {
    const page = await visit('#robot');
    await openFile(page, 'Rival.ts', robotOf('Hunter'));
    await picked(page, 'Robot').toBe('Rival.ts');
    await choose(page, 'Robot', 'Classic robot');
    await choose(page, 'Opponent', 'Rival.ts');
    await button(page, 'Duel Rival.ts').dblclick();
    await textOf(region(page, 'Verdict')).toMatch(/The score to beat.*MineRival/s);

    await write(
      page,
      robotOf('RoboCop', "onFire() {\nif (this.step === 31) throw new Error('late');\n}"),
    );
    await textOf(status(page, 'Check')).toBe('No problems');
    await button(page, 'Duel Rival.ts').click();
    await textOf(region(page, 'Verdict')).toMatch(/Worse than before.*faults? at line 4: late/s);
    await textOf(page.locator('.cm-line:has(.cm-lintRange-warning)')).toContain('late');
    await write(page, robotOf('Madbot'));
    await button(page, 'See it').click();
    await textOf(page.getByTestId('step')).toContain('Step 31');
    await textOf(page.getByRole('log')).toContain('late');
    expect(await downloaded(await visit(await share(page)), 'Save replay')).toBe(
      await downloaded(page, 'Save replay'),
    );

    await goTo(page, 'Robot');
    await button(page, 'Name and versions').click();
    await textOf(page.getByRole('list', { name: 'Versions' })).toMatch(
      /0\.0%\s+Mine against “Rival.ts”.*seed \d+/,
    );
    await button(page, 'Close').click();
    await page.reload();
    await textOf(region(page, 'Verdict')).toMatch(/with seed \d+.*has changed.*Worse than before/s);

    await button(page, 'Name and versions').click();
    await button(page, 'Go back to it').last().click();
    await button(page, 'Duel RoboCop').click();
    await textOf(region(page, 'Verdict')).toMatch(
      /against RoboCop, with seed \d+\.\s+Stronger than its opponent/,
    );
    await choose(page, 'Robot', 'Rival.ts');
    await textOf(region(page, 'Verdict')).not.toContain('Worse');
  });

  test('the agent that plays is the one in the editor, and it is scored over many caves', async () => {
    const page = await visit('#wumpus');
    await choose(page, 'Player', 'best');
    await goTo(page, 'Agent');
    expect(await page.getByTestId('player').count()).toBe(0);
    await write(page, agentThat("this.say('one'); return 'climb';"));
    await button(page, 'Watch it play').click();
    await textOf(region(page, 'Moves')).toContain('one');
    await write(
      page,
      agentThat("if (percept.bump) { this.say('two'); null.x; }\nreturn 'forward';"),
    );
    await textOf(page.getByTestId('player')).toContain('an earlier version');
    await button(page, 'New cave').click();
    await textOf(page.getByTestId('player')).toBe('My agent');

    await button(page, 'Score').click();
    await choose(page, 'Caves', '200');
    await button(page, 'Score it').click();
    await textOf(region(page, 'Score')).toMatch(
      /Mine is worse than cautious.*cautious\s+[\d.]+%.*faults at line 4/s,
    );
    await button(page, 'See it').click();
    await textOf(status(page, 'Result')).toMatch(/The agent faulted.*It said: two/s);
  });

  test('a replay that is asked for is saved whole, whatever is shown next', async () => {
    const long = 'M by N : 99 99\nsteps: 60000\nMadbot A 0 0\nMadbot B 90 90\n';
    const page = await visit();
    await openFile(page, 'long.txt', long);
    await textOf(region(page, 'Roster')).toContain('2 of 2');
    const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 's', 'r')]);
    expect(await text(await saved.createReadStream())).toMatch(/"type":"end","steps":60000.*\n$/);
  });

  test('the end of a battle says who came first, and why', async () => {
    const page = await visit();
    await choose(page, 'Scenario', 'assignment');
    await page.getByRole('textbox', { name: 'Seed' }).fill('2');
    await press(page, 'Enter');
    await textOf(page.getByTestId('step')).toMatch(/of 300$/);
    await press(page, 'End');
    await textOf(region(page, 'Standings')).toMatch(
      /Star is level on lives and wins on kills, 3 to 0.*1\s+Star.*2\s+Beta.*5\s+Kidd/s,
    );
    await page.locator('body').dispatchEvent('keydown', { key: ']', altKey: true });
    await eventually(() => region(page, 'Standings').locator('[aria-pressed=true]').count()).toBe(
      1,
    );
  });

  test('on a phone the cave fits, and neither looking back nor a tap too many plays a move', async () => {
    const page = await visit('#classes', { hasTouch: true, viewport: { width: 390, height: 720 } });
    await openFile(page, 'world.txt', CAVE);
    const forward = button(page, 'Move forward');
    const { y, height } = (await button(page, 'Climb out').boundingBox())!;
    const notice = (await status(page, 'Message').locator('.notice').boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(720);
    expect(notice.y + notice.height).toBeLessThan((await forward.boundingBox())!.y);

    for (const name of ['Move forward', 'Move forward', 'Turn left', 'Move forward'])
      await button(page, name).tap();
    await region(page, 'Moves').getByRole('button').first().tap();
    await forward.tap({ force: true });
    await button(page, 'Back to the game').tap();
    await forward.focus();
    await press(page, 'Enter');
    await textOf(status(page, 'Result')).toContain('Died after 5 moves');
    expect(await forward.evaluate((element) => element === document.activeElement)).toBe(true);
    await forward.tap({ force: true });
    await textOf(region(page, 'Cave')).toContain('Move 5 of 5');

    await goTo(page, 'Scenario');
    expect(
      await page.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).touchAction),
    ).toBe('pan-y');
  });
});
