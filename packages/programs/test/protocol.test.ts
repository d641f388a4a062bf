import { describe, expect, test } from 'vitest';
import { battleOf } from './child-games.ts';

describe('a program that a .command file starts', () => {
  const answering = (
    reply: string,
    hello = '{"protocol":1,"robots":[{"name":"Mine","moves":true}]}',
  ) =>
    battleOf({
      'Mine.command': `# any language\r\n"${process.execPath}" bot.cjs\r\n`,
      'bot.cjs': `console.log('${hello}');
        require('readline').createInterface(process.stdin).on('line', (line) => {
          const { type, x } = JSON.parse(line);
          if (type !== 'start') { ${reply} }
        });`,
    });

  test('plays by JSON lines', async () => {
    const move = JSON.stringify({ actions: [{ do: 'move', dx: 1, dy: 0 }] });
    const { said, faults } = await answering(`console.log('at', x); console.log('${move}');`);
    expect({ said: said.at(-1), faults }).toEqual({ said: 'at 6', faults: [] });
  });

  test('of the first edition gets these very lines', async () => {
    const { said } = await answering(
      `console.log('', line.slice(0, 73));
      console.log(type === 'turn' ? '{"actions":[{"do":"look","dx":0,"dy":0}]}' : '{}');`,
      '{"protocol":1,"robots":[{"name":"Mine","looks":true}]}',
    );
    expect(said.slice(0, 2)).toEqual([
      '{"type":"turn","step":1,"x":1,"y":1,"lives":3,"kills":0}',
      '{"type":"view","cells":[{"dx":-1,"dy":-1,"inField":true,"enemy":false},{"',
    ]);
  });

  test('may start with a built-in upgrade, and wait for an outcome', async () => {
    const { said, faults } = await answering(
      `if (type === 'turn') console.log('{"actions":[{"do":"fire","dx":1,"dy":0}],"wait":true}');
      else console.log(type, JSON.parse(line).shells, '\\n{}');`,
      '{"protocol":1,"robots":[{"name":"Mine","thinks":true,"weapon":{"shots":1,"range":"neighbours"},"startsWith":["ThirtyShotBot"]}]}',
    );
    expect({ said: said[0], faults }).toEqual({ said: 'state 29', faults: [] });
  });

  test.each([
    [`console.log('{"wait":true}')`, /waited without an action/],
    [`console.log('{"actions":[{"do":"say"}],"wait":true}')`, /20 times a turn/],
    [`console.log('{"actions":[{"do":"look"}]}')`, /not a SeeingRobot|two whole numbers/],
    [`console.log('{"actions":[{"do":"fire","dx":1,"dy":0}]}')`, /not a ShootingRobot/],
    [`console.log('{"actions":[{"do":"fly"}]}')`, /"do" is look, stepOn/],
    [`console.log('{oops')`, /wrote a line that is not JSON: {oops/],
    [`process.stdout.write('x'.repeat(3e6))`, /wrote too much/],
    [`console.error('out of luck'); process.exit(3)`, /ended with code 3: out of luck/],
  ])('is at fault for %s', async (reply, message) => {
    expect((await answering(reply)).faults[0]).toMatch(message);
  });

  test('must greet first', async () => {
    await expect(answering('', '{}')).rejects.toThrow(
      /Mine.command: .*must first write {"protocol": 1/,
    );
  });

  test('is started again after a crash, and stopped after three', async () => {
    const { said, faults } = await answering(
      `if (JSON.parse(line).step !== 2) process.exit(7); console.log('2\\n{}');`,
    );
    expect(said).toEqual(['2']);
    expect(faults).toEqual([
      ...Array(3).fill('its process ended with code 7'),
      expect.stringMatching(/^stopped/),
    ]);
  });

  test('is started again for each battle if it plays only one', async () => {
    const { said, again } = await answering(
      `console.log(process.pid + '\\n{}');`,
      '{"protocol":1,"oneBattle":true,"robots":[{"name":"Mine","moves":true}]}',
    );
    expect(new Set([...said, ...again().said, ...again().said]).size).toBe(3);
  });
});
