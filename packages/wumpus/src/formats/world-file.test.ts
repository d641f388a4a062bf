import { InputError } from '@robotwar/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cave } from '../../test/caves.ts';
import { formatWorld, parseWorld, parseWorlds, randomWorld } from '../index.ts';
import { RULES_NAMES } from '../game/rules.ts';

const WORLD = cave('. . . G', 'W . . .', '. . . .', '. . P .');

describe('a file', () => {
  it.each([
    ['course', '0 2 3 3 2 0'],
    ['course', '\ufeff0,2\r\n3,3\r\n\r\n2,0\r\n'],
    ['course', 'Wumpus World 1\n(0, 2) # Wumpus\n[3;3] // gold\n2.0\t0'],
    ['course', 'wumpus x,wumpus y,gold x,gold y,pit x,pit y\n"0","2","3","3","2","0"'],
    ['textbook', 'size 4\nwumpus 1 3\ngold 4 4\npit 3 1\n'],
    ['textbook', 'My cave\nPIT (3,1)\nGold: 4, 4\nSize = 4x4\nwumpus 1 3 pit 3 1'],
    ['textbook', 'wumpus 1 3\ngold 4 4\npit 3 1\n'],
    ['textbook', 'NEW 4\r\nP 3 1\r\nW 1 3\r\nG 4 4\r\nEND'],
    ['textbook', 'New 4 x 4 cave\nnew 4 w 1 3 g 4 4 p 3 1 end'],
    ['course', 'New 4\n0 2 3 3 2 0'],
    ['uci', '4\t4\r\n0\t2\r\n3\t3\r\n1\r\n2\t0\r\n'],
    ['uci', '4 x 4 0 2 3 3 1 2 0'],
  ])('is read as %s: %j', (rules, text) => {
    expect(parseWorld(text)).toMatchObject({ rules, world: WORLD });
    const utf16 = new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le'));
    expect(parseWorld(utf16).world).toEqual(WORLD);
  });

  it('may hold several BTH caves', () => {
    const text = 'NEW 4\nW 1 3\nP 3 1\nG 4 4\nEND\n\nSecond map\nNEW 2\nW 2 1\nG 1 2\nEND\n';
    expect(parseWorlds(text).map(({ world }) => world)).toEqual([WORLD, cave('G .', '. W')]);
    expect(parseWorld(text)).toMatchObject({
      world: WORLD,
      notes: [{ line: 7 }, { message: "this is the first of the file's 2 caves" }],
    });
  });

  it('can be played under other rules than its own', () => {
    expect(parseWorld('0 2 3 3 2 0', { rules: 'uci' })).toMatchObject({
      rules: 'uci',
      world: WORLD,
    });
  });

  it('of seven numbers is a uci cave only if it starts with a size', () => {
    expect(parseWorld('4 4 0 2 3 3 0')).toMatchObject({ rules: 'uci', world: { pits: [] } });
    expect(() => parseWorld('3 3 1 1 2 2 0')).toThrow(/one too many[^]*--rules uci/);
    expect(parseWorld('3 3 1 1 2 2 0', { rules: 'uci' }).world.width).toBe(3);
  });

  it('may have uci pits outside the cave, with a note', () => {
    const { world, notes } = parseWorld('4 4\n0 2\n3 3\n2\n1 5\n2 0');
    expect(world).toEqual(WORLD);
    expect(notes).toMatchObject([{ severity: 'note', line: 5 }]);
  });
});

it.each([
  ['0 2 3 3 2', /:1:9: .*one is missing.*the pit's y/],
  ['0 2\n3 3\n2 0\n1', /:4:1: .*one too many/],
  ['0 2 3 3 2 0 1 1', /2 too many/],
  ['0 2\n4 3\n2 0', /:2:1: .*the gold's x is 4.*from 0 to 3/],
  ['1 3 4 4 3 1', /gold's x[^]*gold's y[^]*counted from 1/],
  ['4 1 2 3 3 2 1', /Wumpus's x is 4[^]*one too many/],
  ['0 -1 3 3 2 0', /Wumpus's y is -1/],
  ['0 2 3 3.5 2 O', /"3.5" is not a whole number[^]*"O" is not/],
  ['O 2\n3 3\n2 0', /skipped as a title[^]*2 are missing/],
  ['023320', /5 are missing/],
  ['', /empty/],
  ['hello', /no line of this file holds a cave/],
  ['PK\x03\x04', /not a text file/],
  ['1 '.repeat(60_000), /at most 100,000 bytes/],
  ['5 5 1 1 2 2', /number of pits is missing/],
  ['5 5 1 1 2 2 2 3 3', /promises 2 pits but lists 1/],
  ['5 5 1 1 2 2 1 3', /last pit has no y/],
  ['5 4 1 4 2 2 0', /Wumpus's y is 4.*from 0 to 3/],
  ['4 99 1 1 2 2 0', /2 to 32 cells each way, not 99/],
  ['size 4\nwumpus 0 1\ngold 2 2\npit 5 1', /:2:8: .*from 1 to 4[^]*:4:5: /],
  ['size 4\nwumpus 2 1\ngold 2 2\npits 3 3', /:4:1: [^]*did you mean "pit"/],
  ['size 4\nwumpus 2 1\nwumpus 2 2', /"gold" line is missing[^]*already given on line 2/],
  ['size 4\nwumpus 2\ngold 2 x', /takes 2 numbers, not 1[^]*"x" is not a whole number/],
  ['wumpus 2 5\ngold 2 2', /no "size" line[^]*Wumpus's y is 5/],
  ['NEW 4\nW 2 2\nG 2 3\nEND\nNEW 4\nW 2 2\nEND', /:5:1: .*"G" line is missing/],
  ['NEW 4\nW 2 2\nG 2 3\nNEW 4\nW 2 2\nG 3 3', /:1:1: .*no "END"[^]*:4:1: .*no "END"/],
  ['NEW 4\nW 2 2\nG 2 3\nEND\nP 1 2', /:5:1: .*in no cave/],
  ['NEW 4\nW 2 2\nW 3 3\nG 0 3\nX 1 1\nEND', /given on line 2[^]*gold's x is 0[^]*not "X"/],
  ['NEW\nW 2 2\nG 2 3\nEND', /"NEW" takes 1 number/],
  ['--P-\nW--G\n----\n-P--', /:1:1: .*grid of letters/],
  ['....\nW..G\n.P..\n....', /grid of letters/],
  ['4\n-.-.BS.W\n-.B.P.BS\n-.-.B.G\nA.-.-.-', /:2:1: .*grid of letters/],
  ['0 0 P 0\nW G 0 0\n0 0 0 0\nA 0 P 0', /grid of letters/],
])('names the cause of mistake %#', (text, cause) => {
  expect(() => parseWorld(text, { file: 'cave.txt' })).toThrow(cause);
});

it('shows a grid a format that opens', () => {
  expect(() => parseWorld('--P\nW-G\n---')).toThrow(/size 4 wumpus 1 3 gold 2 3 pit 3 1 pit 3 3/);
  expect(parseWorld('size 4 wumpus 1 3 gold 2 3 pit 3 1 pit 3 3').world.pits).toHaveLength(2);
});

it('reads back what it writes', () => {
  fc.assert(
    fc.property(fc.constantFrom(...RULES_NAMES), fc.nat(), (rules, seed) => {
      const world = randomWorld(rules, seed);
      expect(parseWorld(formatWorld(world, rules))).toEqual({ world, rules, notes: [] });
    }),
  );
});

it('refuses to write what a format cannot hold', () => {
  expect(() => formatWorld({ ...WORLD, pits: [] }, 'course')).toThrow('exactly one pit');
  expect(() => formatWorld({ ...WORLD, width: 5 }, 'textbook')).toThrow('square');
});

it('gives a playable world or an InputError for any words', () => {
  const word = fc.constantFrom(
    ...'0 1 2 3 4 7 -1 99 size wumpus gold pit NEW W G END x # \n \n'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 14, size: 'max' }), (words) => {
      try {
        expect(formatWorld(parseWorld(words.join(' ')).world, 'uci')).toBeTruthy();
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 2000 },
  );
});

it.each([
  ['bullets', '• size 4\n- wumpus 1 3\n* gold 2 3\n4. pit 3 1'],
  ['a code fence', '```\nsize 4\nwumpus 1 3\ngold 2 3\npit 3 1\n```'],
  [
    'a table',
    '| Thing | X | Y |\n|---|---|---|\n| size | 4 | |\n| wumpus | 1 | 3 |\n| gold | 2 | 3 |\n| pit | 3 | 1 |',
  ],
])('a cave with %s reads as the clean file', (_, text) => {
  expect(parseWorld(text).world).toEqual(parseWorld('size 4\nwumpus 1 3\ngold 2 3\npit 3 1').world);
});
