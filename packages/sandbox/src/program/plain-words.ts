// JavaScript's own errors, and the lines that its interpreters give, mended from the source.
import { nearestWord } from '@robotwar/core/internal/support';
import { ABILITY_TABLE } from '@robotwar/core/internal/model';
import type { Place } from './places.ts';
import type { Program } from './program.ts';
import { codeLines } from './source-text.ts';

const OUR_MEMBERS = [
  'look move stepOn fire say inField view cells enemies free enemy dx dy x y lives kills step width height name',
  'random below pick float hide jump scout track shells usesLeft knownEnemies freeNeighbours heldUpgrades tracked',
  'onLook onMove onStep onFire onThink chooseUpgrade rules size stench breeze glitter bump scream',
].flatMap((names) => names.split(' '));

const BUILT_IN_MEMBERS = [
  ...[Array, Map, Set, String, Object, Number].flatMap((type) => [type, type.prototype as object]),
  ...[Math, JSON, Function.prototype, RegExp.prototype, { log: 0 }],
].flatMap(Object.getOwnPropertyNames);

const MEMBER = /(?<!\.)\.(\w+)\s*(\()?/g;
const declaredIn = new WeakMap<Program, Set<string>>();

/** Names that stand somewhere without a dot before them, or that are assigned to. */
function declaredNames(program: Program): Set<string> {
  if (!declaredIn.has(program)) {
    const code = program.flatMap(codeLines).join('\n');
    declaredIn.set(
      program,
      new Set(code.match(/(?<![.\w])[a-z]\w*|(?<=\.)\w+(?=\s*(\?\?|\|\|)?=[^=])/gi)),
    );
  }
  return declaredIn.get(program)!;
}

/** A `TypeError` comes of a misspelt member more often than not. Returns its message, or a better one. */
export function inPlainWords(message: string, program: Program, place: Place | undefined): string {
  if (!place || !/not a function|not iterable|of undefined/.test(message)) return message;
  const line = codeLines(place.module)[place.line - 1]?.slice(0, 1000) ?? '';
  const uses = [...line.matchAll(MEMBER)].map(([, name = '', after]) => ({
    name,
    isCall: after === '(',
  }));
  const own = declaredNames(program);
  const isCallFault = message.includes('not a function');
  for (const { name, isCall } of uses) {
    if (
      own.has(name) ||
      OUR_MEMBERS.includes(name) ||
      BUILT_IN_MEMBERS.includes(name) ||
      /^\d/.test(name)
    )
      continue;
    // Ours first, so that they win a tie.
    const nearest = nearestWord(
      name,
      [...OUR_MEMBERS, ...own, ...BUILT_IN_MEMBERS].filter((each) => each.length > 2),
    );
    if (isCall !== isCallFault || (!isCall && nearest === undefined)) continue;
    const called = isCall ? '()' : '';
    return `there is no ${isCall ? 'method ' : ''}${name}${called}${nearest ? `; did you mean ${nearest}${called}?` : ''}`;
  }
  const calls = uses.filter(({ isCall }) => isCall);
  const row =
    isCallFault &&
    calls.length === 1 &&
    ABILITY_TABLE.find(({ action }) => line.includes(`this.${action}(`));
  return row
    ? `${row.action}() comes from ${row.ability}, which this class does not inherit`
    : message;
}

/** The interpreter knows no line for a loop that calls nothing, and gives the last one that it passed. */
export function loopAt(place: Place): Place {
  const lines = codeLines(place.module);
  for (let index = place.line - 1; index < lines.length; index++) {
    if (/\b(for|while)\s*\(|\bdo\b/.test(lines[index]!)) return { ...place, line: index + 1 };
    if (index >= place.line && lines[index]!.includes('(')) break;
  }
  return place;
}
