import { expect, test } from 'vitest';
import { encodeLink } from '../src/documents/link.ts';
import { replayInNode } from './command-line.ts';
import { choose, downloaded, goTo, openFile, press, share, write } from './actions.ts';
import { button, editor, region, status } from './parts.ts';
import { describeInBrowser, textOf, visit } from './visit.ts';

const MIXED = {
  scenario:
    'M by N : 7 7\nsteps: 60\nHideBot Shade random\nScoutBot Owl random\nGeneric Robot Kidd random\nMadbot Old random\n',
  seed: 3,
  lives: 3,
};

describeInBrowser('the 2025 edition', () => {
  test('a battle of both families shows supplies, and its replay opens, saves and is shared', async () => {
    const replay = replayInNode(MIXED);
    const page = await visit(`#battle&link=${await encodeLink({ kind: 'battle', ...MIXED })}`);
    expect(await downloaded(page, 'Save replay')).toBe(replay);
    await press(page, 'Home');
    await textOf(region(page, 'Roster')).toMatch(
      /Shade\s+HideBot\s+10 shells, 3 hides.*Old\s+Madbot/s,
    );

    await openFile(page, 'mixed.jsonl', replay);
    await textOf(page.locator('h1')).toBe('Replay of mixed.jsonl');
    expect(await downloaded(page, 'Save replay')).toBe(replay);
    expect(await downloaded(await visit(await share(page)), 'Save replay')).toBe(replay);

    await openFile(page, 'near.jsonl', replay.replace('"edition":2025', '$&,"lookReach":1'));
    await textOf(page.locator('h1')).toBe('Replay of near.jsonl');
    expect(await downloaded(await visit(await share(page)), 'Save replay')).toContain(
      '"lookReach":1',
    );
  });

  test('its starters duel a GenericRobot, and an upgrade is a type of the scenario', async () => {
    const page = await visit('#robot');
    await choose(page, 'Robot', '2025 robot');
    await button(page, 'Duel GenericRobot').click();
    await textOf(region(page, 'Verdict')).toMatch(/GenericRobot.*interval/);
    expect(await region(page, 'Verdict').innerText()).not.toContain('unequal');

    await write(
      page,
      "import { GenericRobot } from '@robotwar/core';\nexport class Mine extends GenericRobot { chooseUpgrade() { return 'Wings'; } }",
    );
    await textOf(status(page, 'Check')).toBe('Loads, with warnings');

    await choose(page, 'Robot', '2025 upgrade');
    await textOf(region(page, 'Duellists')).toContain('starts with Mine');
    await button(page, 'Duel GenericRobot').click();
    await textOf(region(page, 'Verdict')).toMatch(
      /interval.*The chassis are unequal: Mine has .*90/s,
    );
    await button(page, 'Add to the battle').click();
    await press(page, 'Home');
    await textOf(region(page, 'Roster')).toContain('Mine1');
    await goTo(page, 'Odds');
    await choose(page, 'Battles', '1,000 battles');
    await button(page, 'Compute the odds').click();
    await textOf(status(page, 'Progress')).toContain('played');
  });

  test('the Classes screen has its robots and upgrades', async () => {
    const page = await visit('#classes');
    await button(page, '2025 robots').click();
    await button(page, 'EquippedRobot').click();
    await textOf(region(page, 'Selected class')).toContain('ThinkingRobot, SeeingRobot');
    await button(page, '2025 upgrades').click();
    await button(page, 'ThirtyShotBot').click();
    await textOf(region(page, 'Selected class')).toContain('shells from 10 to 30');
    await textOf(editor(page)).toContain('class ThirtyShotBot ');
  });
});
