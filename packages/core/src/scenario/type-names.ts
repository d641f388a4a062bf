import { ABILITIES } from '../robot/abilities.ts';
import { BUILT_IN_TYPES, CLASSIC_TYPES, yieldsName } from '../robots/built-in-types.ts';
import { listed, nearestWord, shorten } from '../support/text.ts';

const ABSTRACT = ['Robot', 'EquippedRobot', ...Object.keys(ABILITIES)];

function simplified(type: string): string {
  return type.toLowerCase().replace(/[-_:]/g, '');
}

const isOf2025 = (type: string): boolean =>
  Object.hasOwn(BUILT_IN_TYPES, type) && !Object.hasOwn(CLASSIC_TYPES, type);

/** The types that a scenario may name, and the ways in which people spell them. */
export class TypeNames {
  readonly #types: readonly string[];
  /** Without the 2025 edition's and the later ones, whose names hold ordinary words of a title. */
  readonly #distinctive: readonly string[];
  readonly #bySpelling = new Map<string, string>();

  constructor(types: readonly string[]) {
    this.#types = types;
    this.#distinctive = types.filter((type) => !isOf2025(type) && !yieldsName(type));
    for (const type of types.filter(isOf2025)) {
      const stem = simplified(type).replace(/(ro)?bot$/, '');
      for (const ending of ['bot', 'robot']) this.#bySpelling.set(stem + ending, type);
    }
    for (const type of types.toReversed()) this.#bySpelling.set(simplified(type), type);
  }

  /** The type that a line starts with, and how many of its first `room` words that takes. */
  startOf(words: readonly string[], room: number): { name: string; size: number } | null {
    if (this.#types.includes(words[0]!)) return { name: words[0]!, size: 1 };
    // In "Generic Robot 3 6" the second word must be the name.
    const isGeneric = simplified(words[0]!) === 'generic';
    for (let size = 1; size <= (isGeneric && room === 2 ? 1 : words.length); size++) {
      const name = this.#bySpelling.get(simplified(words.slice(0, size).join('')));
      if (name !== undefined) return { name, size };
    }
    return isGeneric ? { name: 'GenericRobot', size: 1 } : null;
  }

  isLikelyMisspelt(word: string): boolean {
    return nearestWord(word, this.#distinctive) !== undefined;
  }

  /** Undefined if nothing says that the word was meant as a type. */
  explainUnknown(word: string, hasPosition: boolean): [message: string, hint: string] | undefined {
    const abstract = ABSTRACT.find((name) => simplified(name) === simplified(word));
    if (abstract !== undefined && hasPosition) {
      const instead = abstract === 'SteppingRobot' ? 'Terminator' : 'GenericRobot';
      const message = `${abstract} is an abstract class, so no robot can be of that type`;
      return [message, `write ${instead}, which inherits it`];
    }
    const shown = shorten(word, 40);
    const nearest = nearestWord(word, this.#types);
    const unknown = `unknown robot type "${shown}"`;
    const guess = nearest && `did you mean ${nearest}?`;
    if (/^\w+(Bot|Robot)$/.test(word) && hasPosition) {
      const own = `write it as a class, such as "export class ${shown} extends MovingUpgrade { dodge = 30; }"; on the command line, --robot FILE adds it`;
      return [`${unknown}: it is not built in`, guess ? `${guess} If not, ${own}` : own];
    }
    const all = `the types are ${listed(this.#types)}; on the command line, --robot FILE adds your own`;
    return guess || hasPosition ? [unknown, guess ?? all] : undefined;
  }
}
