import { expect, test } from 'vitest';
import { decodeLink, type SharedBattle } from '../src/documents/link.ts';
import { replayInNode } from './command-line.ts';
import {
  button,
  choose,
  describeInBrowser,
  downloaded,
  editor,
  fixture,
  goTo,
  share,
  status,
  textOf,
  visit,
  write,
} from './visit.ts';

const battleLink = fixture('battle-link-1.txt');
const OWN = 'M by N : 9 9\nsteps: 50\nRoboCop Own 0 0\nMadbot Other 8 8\n';

describeInBrowser('links and drafts', () => {
  test("a teacher's link is changed and sent back, and both give the command line's battle", async () => {
    const sent = (await decodeLink(battleLink)) as SharedBattle;
    const student = await visit(`#battle&link=${battleLink}`);
    expect(await downloaded(student, 'Save replay')).toBe(replayInNode(sent));

    const robot = sent.robot!.replace('Peng!', 'Zap!');
    await goTo(student, 'Robot');
    await write(student, robot);
    const teacher = await visit(await share(student));
    await textOf(editor(teacher)).toContain('Zap!');
    await goTo(teacher, 'Battle');
    const replay = await downloaded(teacher, 'Save replay');
    expect(replay).toContain('Zap!');
    expect(replay).toBe(replayInNode({ ...sent, robot }));
  });

  test('a cave link opens its cave, rules and agent, and is shared as it came', async () => {
    const link = fixture('cave-link-1.txt');
    const page = await visit(`#wumpus&link=${link}`);
    await choose(page, 'Player', 'Fetcher, from a link');
    await textOf(status(page, 'Result')).toContain('Won in 6 moves. Score: 994.');
    const sent = { ...(await decodeLink(link)), name: 'Cave from a link' };
    const playing = await share(page);
    expect(await decodeLink(playing.split('link=')[1]!)).toEqual({
      ...sent,
      player: 'agent',
      codeNames: ['Fetcher, from a link'],
    });
    await textOf(status(await visit(playing), 'Result')).toContain('Won in 6 moves');

    await choose(page, 'Player', 'you');
    expect(await decodeLink((await share(page)).split('link=')[1]!)).toEqual({
      ...sent,
      agent: undefined,
    });
  });

  test("a link adds to the user's work, and changes to it can be found again", async () => {
    const page = await visit('#scenario');
    await write(page, OWN);
    await page.goto(`${page.url()}&link=${battleLink}`);
    await textOf(editor(page)).toContain('Zoë');
    await write(page, OWN.replace('Own', 'Changed'));
    await page.reload();
    await textOf(editor(page)).toContain('RoboCop Changed');

    await button(page, 'Name and versions').click();
    await button(page, 'Go back to it').click();
    await textOf(editor(page)).toContain('Zoë');
    await choose(page, 'Scenario', 'My demo');
    await page.reload();
    expect(await downloaded(page, 'Download')).toBe(OWN);
  });

  test('a damaged link gets a message, and a stored draft of version 1 opens instead', async () => {
    const page = await visit();
    await page.evaluate(
      (text) => localStorage.setItem('robotwar.draft.1', text),
      fixture('draft-1.json'),
    );
    await page.reload();
    await page.goto(`${page.url()}#battle&link=${battleLink.slice(0, -20)}`);
    await textOf(status(page, 'Message')).toContain('damaged');
    await textOf(page.locator('main')).toMatch(/3 robots on 9 × 7, 4 lives each.*Zoë/s);
    await goTo(page, 'Agent');
    await textOf(editor(page)).toContain('class Fetcher');
  });
});
