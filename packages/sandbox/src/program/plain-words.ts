// JavaScript's own errors, and the lines that its interpreters give, mended from the source.
import { nearestWord } from '@robotwar/core/internal/support';
import { ABILITY_TABLE } from '@robotwar/core/internal/model';
import { HOOKS_OF } from './misspelt-hooks.ts';
import type { Place } from './places.ts';
import { codeLines, type Program } from './program.ts';

export type PlayerKind = keyof typeof HOOKS_OF;

const words = (text: string): string[] => text.split(' ');

const ACTIONS = words('look move stepOn fire say inField hide jump scout track usesLeft');
const METHODS = { robot: [...ACTIONS, ...HOOKS_OF.robot], agent: ['say', ...HOOKS_OF.agent] };
const VALUES = {
  robot: words(
    'view random x y lives kills step width height name shells knownEnemies freeNeighbours heldUpgrades tracked',
  ),
  agent: words('random rules size'),
};
/** Of our objects, by the names that they usually have. */
const MEMBERS_OF = new Map([
  ['view', words('cells enemies free')],
  ['random', words('below pick float')],
  ['percept', words('stench breeze glitter bump scream')],
]);
const OUR_MEMBERS = [METHODS, VALUES]
  .flatMap((table) => Object.values(table).flat())
  .concat(...MEMBERS_OF.values(), words('enemy dx dy'));

/** What people call our members before they know their names. Spelling does not lead to these. */
const SYNONYMS = Object.entries({
  fire: 'shoot shot shootAt attack hit blast',
  move: 'walk go run goTo moveTo moveBy',
  look: 'see scan search sense radar',
  say: 'print log speak talk',
  stench: 'smell stink',
  breeze: 'wind',
  glitter: 'gold',
}).map(([member, others]) => ({ member, others: words(others) }));

const KEYWORDS = words(
  'this return const let var for while else new class extends import export from void true false null static private public',
);

const BUILT_IN_MEMBERS = [
  ...[Array, Map, Set, String, Object, Number].flatMap((type) => [type, type.prototype as object]),
  ...[Math, JSON, Function.prototype, RegExp.prototype, { log: 0 }],
].flatMap(Object.getOwnPropertyNames);

const MEMBER = /(?<=(\w*))(?<!\.)\.(\w+)\s*(\()?/g;
const declaredIn = new WeakMap<Program, Set<string>>();

/** Names that stand somewhere without a dot before them, or that are assigned to. */
function declaredNames(program: Program): Set<string> {
  if (!declaredIn.has(program)) {
    const code = program.flatMap(codeLines).join('\n');
    const names = code.match(/(?<![.\w])[a-z]\w*|(?<=\.)\w+(?=\s*(\?\?|\|\|)?=[^=])/gi);
    declaredIn.set(program, new Set(names));
  }
  return declaredIn.get(program)!;
}

interface Use {
  /** The name before the dot. */
  readonly owner: string;
  readonly name: string;
  readonly isCall: boolean;
}

function meantBy({ owner, name, isCall }: Use, kind: PlayerKind, own: Set<string>) {
  const ours = owner === 'this' ? (isCall ? METHODS : VALUES)[kind] : MEMBERS_OF.get(owner);
  const synonym = SYNONYMS.find(({ others }) => others.includes(name))?.member;
  if (synonym && ours?.includes(synonym)) return synonym;
  if (name.length < 3) return undefined;
  // Ours first, so that they win a tie.
  const members = [...own].filter((each) => /^[a-z]/.test(each) && !KEYWORDS.includes(each));
  const known = ours ? [...ours, ...members] : [...OUR_MEMBERS, ...members, ...BUILT_IN_MEMBERS];
  const candidates = known.filter((each) => each.length > 2);
  return nearestWord(name, candidates);
}

/** Why a call failed although its name is known. */
function whyNoMethod({ owner, name }: Use, kind: PlayerKind): string | undefined {
  const row = owner === 'this' && ABILITY_TABLE.find(({ action }) => action === name);
  if (row && kind === 'robot') {
    return `${name}() comes from ${row.ability}, which this class does not inherit`;
  }
  const values = owner === 'this' ? VALUES[kind] : owner === 'random' ? [] : MEMBERS_OF.get(owner);
  const isValue = name === 'length' || values?.includes(name);
  return isValue ? `${name} is not a method: write it without ()` : undefined;
}

/** A `TypeError` comes of a misspelt member more often than not. Returns a better message, if any. */
export function inPlainWords(
  message: string,
  program: Program,
  place: Place,
  kind: PlayerKind,
): string | undefined {
  if (!/not a function|not iterable|of undefined/.test(message)) return undefined;
  const line = codeLines(place.module)[place.line - 1]?.slice(0, 1000) ?? '';
  const isCallFault = message.includes('not a function');
  const uses = [...line.matchAll(MEMBER)]
    .map(([, owner = '', name = '', after]) => ({ owner, name, isCall: after === '(' }))
    .filter(({ name, isCall }) => isCall === isCallFault && !/^\d/.test(name));
  const own = declaredNames(program);
  const ofThis = [
    ...METHODS[kind],
    ...VALUES[kind],
    ...Object.getOwnPropertyNames(Object.prototype),
  ];
  for (const use of uses) {
    const { owner, name, isCall } = use;
    const known = owner === 'this' ? ofThis : [...OUR_MEMBERS, ...BUILT_IN_MEMBERS];
    if (own.has(name) || known.includes(name)) continue;
    const meant = meantBy(use, kind, own);
    if (!isCall && meant) return `there is no ${name}; did you mean ${meant}?`;
    if (!isCall) continue;
    const missing = `there is no method ${name}()`;
    if (meant) return `${missing}; did you mean ${meant}()?`;
    if (kind !== 'agent' || owner !== 'this') return missing;
    return `${missing}; an agent acts by returning a word from process(), as in return 'forward'`;
  }
  return isCallFault && uses.length === 1 ? whyNoMethod(uses[0]!, kind) : undefined;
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
