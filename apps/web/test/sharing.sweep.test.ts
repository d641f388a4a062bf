import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { decodeLink, type SharedBattle } from '../src/documents/link.ts';
import { SCHOOL_HOST } from './browser.ts';
import { replayInNode } from './command-line.ts';
import { choose, downloaded, goTo, openFile, openFiles, share, write } from './actions.ts';
import { button, editor, picked, region, status } from './parts.ts';
import { describeInBrowser, fixture, eventually, textOf, visit } from './visit.ts';

const battleLink = fixture('battle-link-1.txt');
const OWN = 'M by N : 9 9\nsteps: 50\nRoboCop Own 0 0\nMadbot Other 8 8\n';
const WOODS = 'M by N : 6 5\nsteps: 40\nFox Ann 0 0\nTerminator Cy 2 2\n';
const CAVE = 'size 4\nwumpus 4 4\ngold 2 1\npit 3 3\n';

const robotOf = (name: string, word: string) => `import { RoboCop } from '@robotwar/core';
export class ${name} extends RoboCop {
  onFire() { this.say('${word}'); }
}
`;
const agentSaying = (word: string) => `import { Agent } from '@robotwar/wumpus';
export class Mine extends Agent {
  process() { this.say('${word}'); return 'climb' as const; }
}
`;

async function replayOn(page: Page): Promise<string> {
  await goTo(page, 'Battle');
  return downloaded(page, 'Save replay');
}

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

  test('a link goes to a student whose class has the same name, and back with both robots', async () => {
    const teacher = await visit();
    await openFiles(teacher, { 'Fox.ts': robotOf('Fox', 'teacher'), 'woods.txt': WOODS });
    const first = await replayOn(teacher);

    const student = await visit('#robot');
    await openFile(student, 'Fox.ts', robotOf('Fox', 'student'));
    await picked(student, 'Robot').toBe('Fox.ts');
    await student.goto(new URL(await share(teacher), student.url()).href);
    await picked(student, 'Scenario').toBe('woods.txt');
    await goTo(student, 'Robot');
    await picked(student, 'Robot').toBe('Fox (from a link).ts');
    await choose(student, 'Robot', 'Fox.ts');
    expect(await replayOn(student)).toBe(first);
    await goTo(student, 'Robot');
    await button(student, 'Add to the battle').click();
    await button(student, 'Rename mine to Fox2').click();
    await textOf(region(student, 'Roster')).toContain('Fox2_1');
    const second = await replayOn(student);
    expect(['teacher', 'student'].filter((word) => second.includes(word))).toHaveLength(2);

    await goTo(student, 'Robot');
    await teacher.goto(new URL(await share(student), teacher.url()).href);
    await textOf(editor(teacher)).toMatch(/class Fox2.*student/s);
    expect(await replayOn(teacher)).toBe(second);
    await choose(teacher, 'Scenario', 'woods.txt');
    await textOf(region(teacher, 'Roster')).not.toContain('Fox2_1');
    await teacher.reload();
    await goTo(teacher, 'Robot');
    await choose(teacher, 'Robot', 'Fox.ts');
    await textOf(editor(teacher)).toMatch(/class Fox .*teacher/s);
  });

  test("a class with a built-in's name plays for both or for neither", async () => {
    const sender = await visit();
    const scenario = WOODS.replace('Fox', 'Madbot');
    await openFiles(sender, { 'Mine.ts': robotOf('Terminator', 'mine'), 'woods.txt': scenario });
    await region(sender, 'Roster').waitFor();
    for (const isPlaying of [false, true]) {
      await goTo(sender, 'Robot');
      if (isPlaying) {
        await button(sender, 'Add to the battle').click();
        await button(sender, 'Let mine take its place').click();
        await goTo(sender, 'Robot');
      }
      const receiver = await visit(await share(sender));
      await picked(receiver, 'Robot').toBe('Mine.ts');
      const replay = await replayOn(receiver);
      expect(replay.includes('"mine"')).toBe(isPlaying);
      expect(replay).toBe(await replayOn(sender));
    }
  });

  test("a cave's link has the agent as it is now, no deleted cave, and gives nothing away", async () => {
    const sharedOn = async (page: Page) => decodeLink((await share(page)).split('link=')[1]!);
    const page = await visit();
    await openFiles(page, { 'Mine.ts': agentSaying('old'), 'den.txt': CAVE });
    await choose(page, 'Player', 'best');
    const receiver = await visit(await share(page));
    await picked(receiver, 'Cave').toBe('den.txt');
    await textOf(region(receiver, 'Cave')).toMatch(/Move 0 of [1-9]/);
    expect(await button(receiver, 'Play').count()).toBe(1);
    await textOf(status(receiver, 'Result')).toBe('');

    await goTo(page, 'Agent');
    await button(page, 'Watch it play').click();
    await write(page, agentSaying('new'));
    expect(await sharedOn(page)).toMatchObject({ agent: agentSaying('new'), name: 'den.txt' });

    await goTo(page, 'Cave');
    await button(page, 'Name and versions').click();
    await button(page, 'Delete…').click();
    await button(page, /^Delete it/).click();
    await picked(page, 'Cave').toBe('Random cave');
    const world = await downloaded(page, 'Download the world file');
    expect(await sharedOn(page)).toMatchObject({ world });
  });

  test('a link and a workspace of version 2 open whole, and give one battle', async () => {
    const linked = await visit(`#battle&link=${fixture('battle-link-2.txt')}`);
    await textOf(region(linked, 'Roster')).toMatch(/Ann.*Owl1/s);

    const page = await visit();
    await page.evaluate(
      (stores: Record<'localStorage' | 'sessionStorage', object>) => {
        Object.assign(localStorage, stores.localStorage);
        Object.assign(sessionStorage, stores.sessionStorage);
      },
      JSON.parse(fixture('workspace-2.json')),
    );
    await page.reload();
    await picked(page, 'Scenario').toBe('woods.txt');
    expect(await replayOn(page)).toBe(await replayOn(linked));
    await goTo(page, 'Cave');
    await picked(page, 'Cave').toBe('cave.txt');
    await goTo(page, 'Robot');
    await button(page, 'Name and versions').click();
    await textOf(page.getByRole('list', { name: 'Versions' })).toMatch(/44\.3%.*12\.3%/s);

    await linked.goto(
      new URL(`#lessons&link=${fixture('exercise-link-2.txt')}`, linked.url()).href,
    );
    await textOf(linked.locator('h1')).toBe('Week 3');
  });

  test('over plain http, with no clipboard, code runs and its link can be copied by hand', async () => {
    const page = await visit('#robot', { host: SCHOOL_HOST });
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    await write(page, robotOf('Fox', 'plain'));
    await button(page, 'Add to the battle').click();
    await textOf(region(page, 'Roster')).toContain('Fox1');
    await button(page, 'Share').click();
    await button(page, 'Copy link').click();
    await textOf(page.getByRole('dialog')).toContain('copy it with your keyboard');
    await page.keyboard.press('ControlOrMeta+c');
    const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await button(page, 'Close').click();
    const replay = await replayOn(page);
    await goTo(page, 'Robot');
    await editor(page).press('ControlOrMeta+a');
    await editor(page).press('ControlOrMeta+v');
    await eventually(() => downloaded(page, 'Download the code')).toBe(address);

    expect(new URL(address).hostname).toBe(SCHOOL_HOST);
    expect(await replayOn(await visit(new URL(address).hash, { host: SCHOOL_HOST }))).toBe(replay);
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
