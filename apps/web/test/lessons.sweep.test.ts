import { expect, test } from 'vitest';
import { choose, openFile, press, share, write } from './actions.ts';
import { button, editor, picked, picture, region, status } from './parts.ts';
import { describeInBrowser, eventually, textOf, visit } from './visit.ts';

describeInBrowser('learning in the page', () => {
  test('a newcomer takes the first lesson, with completion, documentation and a type error on the way', async () => {
    const page = await visit();
    await page.getByRole('link', { name: /New here/ }).click();
    await button(page, 'Check it').click();
    await textOf(region(page, 'Result')).toContain('Not yet');

    await page.getByText('Please go away').click();
    await press(page, 'End', 'Enter');
    await page.keyboard.type('const wrong: number = this.name; for (const enemy of this.view.');
    await textOf(page.getByRole('listbox')).toMatch(/cells\s+enemies\s+free/);
    await page.keyboard.type('enemies) this.fire(');
    await textOf(page.locator('.cm-explanation strong')).toBe('dx: number');
    await page.keyboard.type('enemy.dx, enemy.dy);');
    await textOf(page.getByRole('list', { name: 'Problems' })).toMatch(
      /Line 8.*'string' is not assignable to type 'number'/s,
    );
    await textOf(page.locator('.cm-lintRange-warning')).toBe('wrong');
    const { x, y, width } = (await editor(page).getByText('extends').boundingBox())!;
    await page.mouse.move(x + width + 30, y + 8);
    await textOf(page.locator('.cm-tooltip-hover')).toContain('Walks at random');

    await button(page, 'Check it').click();
    await textOf(region(page, 'Result')).toMatch(/Passed: .*From \d\.\d%/s);
    await button(page, 'Next: Call super').click();
    await page.reload();
    await textOf(page.locator('main')).toMatch(/Lesson 2 of \d+\. You have passed 1\./);
    await choose(page, 'Lesson', '1. Override a method ✓');
    await textOf(editor(page)).toContain('enemy.dx');
  });

  test("a teacher's exercise travels as a link, and holds a robot to its limits", async () => {
    const teacher = await visit();
    await openFile(
      teacher,
      'week.txt',
      'title: Week 3\nagainst: Madbot\nrounds: 5\ngoal: 10%\n[chassis]\nshots: 1\n[brief]\nOne <b>shot</b>.',
    );
    await textOf(teacher.locator('h1')).toBe('Week 3');
    const student = await visit(await share(teacher));
    await textOf(region(student, 'Brief')).toBe('One <b>shot</b>.');
    await picked(student, 'Code').toBe('Starter: Week 3');
    await button(student, 'Check it').click();
    await textOf(region(student, 'Result')).toContain('Not admitted. Mine: ');
    await write(
      student,
      "import { RoboTank } from '@robotwar/core';\nexport class Mine extends RoboTank {\nonfire() {}\n}",
    );
    await textOf(student.getByRole('list', { name: 'Problems' })).toMatch(
      /Line 3.*did you mean onFire/s,
    );
    await button(student, 'Check it').click();
    await textOf(region(student, 'Result')).toContain('Passed');
  });

  test('marks show in the cave, and on the field while their robot is selected', async () => {
    const page = await visit('#agent');
    await write(
      page,
      "import { Agent, draw } from '@robotwar/wumpus';\nexport class Mine extends Agent { process() { draw(this, [{ x: 2, y: 1, text: 'sure' }]); return 'climb' as const; } }",
    );
    await button(page, 'Watch it play').click();
    await textOf(page.getByRole('img', { name: /^\[2,1].*marked sure/ })).toContain('sure');

    const pictures = [];
    for (const marks of ['[]', "[{ x: 3, y: 3, colour: 'red' }]"]) {
      await openFile(
        page,
        'a.ts',
        `import { draw, Madbot } from '@robotwar/core';\nexport class Mine extends Madbot { onFire() { draw(this, ${marks}); } }`,
      );
      await textOf(status(page, 'Check')).toBe('No problems');
      await openFile(
        page,
        'a.txt',
        `M by N: 6 6\nsteps: 3\nMine A 0 0\nBlueThunder B 5 5\n# ${marks}`,
      );
      await region(page, 'Standings').waitFor();
      const unselected = await picture(page);
      await press(page, ']');
      await eventually(() => picture(page)).not.toBe(unselected);
      pictures.push([unselected, await picture(page)]);
    }
    expect([0, 1].map((at) => pictures[0]![at] === pictures[1]![at])).toEqual([true, false]);
  });
});
