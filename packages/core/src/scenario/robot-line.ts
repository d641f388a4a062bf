import type { Diagnostic } from '../support/diagnostics.ts';
import type { Coordinate, ScenarioRobot } from '../model/scenario.ts';
import { spanOf, wholeNumber, type SourceLine, type Word } from '../support/source-lines.ts';
import { listed, nearestWord, shorten } from '../support/text.ts';

export type Span = ReturnType<typeof spanOf>;

export interface RobotLine {
  readonly line: SourceLine;
  /** Present if the name and position could be read, even with a wrong type. */
  readonly robot?: ScenarioRobot;
  readonly name: Span;
  readonly position: Span;
  readonly diagnostics: readonly Diagnostic[];
}

const SHAPE =
  'a robot line is type, name, x and y, like "RoboCop Star 3 6" or "RoboCop Star random"';

function simplified(type: string): string {
  return type.toLowerCase().replace(/[-_:]/g, '');
}

function coordinateOf(word: Word | undefined): Coordinate | undefined {
  const text = word?.text.replace(/^[([]|[)\]]$/g, '') ?? '';
  return text.toLowerCase() === 'random' ? 'random' : wholeNumber(text);
}

/** The position at the end of a line: two coordinates, or a single "random". */
function positionOf(words: readonly Word[]): { x: Coordinate; y: Coordinate; size: number } | null {
  const x = coordinateOf(words.at(-2));
  const y = coordinateOf(words.at(-1));
  if (x !== undefined && y !== undefined) return { x, y, size: 2 };
  // In "Star 2.5 random" or "Star randon random" the word before is a faulty x, not the name.
  const before = words.length > 3 ? words.at(-2)!.text : '';
  const isFaultyX = /^[-+]?\d*\.\d+$|^r[ando]{3,5}[mn]$/i.test(before);
  return y === 'random' && !isFaultyX ? { x: y, y, size: 1 } : null;
}

export function endsInPosition({ words }: SourceLine): boolean {
  return positionOf(words) !== null;
}

function withoutBullet({ words }: SourceLine): readonly Word[] {
  return words.length > 1 && /^(\d+[.)]|[-*•])$/.test(words[0]!.text) ? words.slice(1) : words;
}

/** Reads lines such as "RoboCop Star 3 6", given the names of the types. */
export class RobotLineReader {
  readonly #types: readonly string[];
  readonly #bySpelling = new Map<string, string>();

  constructor(types: readonly string[]) {
    this.#types = types;
    for (const type of types.toReversed()) this.#bySpelling.set(simplified(type), type);
  }

  /** Tells a robot's line from a title, above the header, where either may stand. */
  resembles(line: SourceLine): boolean {
    const words = withoutBullet(line);
    if (positionOf(words) === null) return false;
    const first = words[0]!.text;
    const isTitleWord = /^robots?$/i.test(first);
    return this.#typeOf(words) !== null || (!isTitleWord && !!nearestWord(first, this.#types));
  }

  read(line: SourceLine): RobotLine {
    const words = withoutBullet(line);
    const diagnostics: Diagnostic[] = [];
    const whole = spanOf(line);
    const fail = (message: string, hint: string, span: Span = whole): void => {
      diagnostics.push({ severity: 'error', message, hint, ...span });
    };
    const unread: RobotLine = { line, name: whole, position: whole, diagnostics };

    const type = this.#typeOf(words);
    const position = positionOf(words);
    const nameWords = words.slice(type?.size ?? 1, words.length - (position?.size ?? 0));
    if (type === null) {
      const first = words[0]!;
      const isLoneName = position !== null && nameWords.length === 0;
      if (isLoneName && nearestWord(first.text, this.#types) === undefined) {
        fail('this line has no robot type', SHAPE);
        return unread;
      }
      const [message, hint] = this.#explainUnknown(first.text, position !== null);
      fail(message, hint, spanOf(line, first));
    }
    if (position === null) {
      const given = words.slice(Math.max((type?.size ?? 1) + 1, words.length - 2));
      const shown = shorten(given.map((word) => word.text).join(' '), 40);
      const hint = `x and y are each a whole number or "random": ${SHAPE}`;
      if (type === null) return unread;
      if (given.length === 0) fail('this robot has no position', hint);
      else fail(`"${shown}" is not a position`, hint, spanOf(line, given[0], given.at(-1)));
      return unread;
    }
    if (nameWords.length === 0) {
      fail('this robot has no name', SHAPE);
      return unread;
    }

    const { x, y, size } = position;
    const name = nameWords
      .map((word) => word.text)
      .join(' ')
      .normalize();
    const nameSpan = spanOf(line, nameWords[0], nameWords.at(-1));
    if (nameWords.length > 1 && coordinateOf(nameWords.at(-1)) !== undefined) {
      const message = `this is read as the name "${name}" at (${x}, ${y})`;
      diagnostics.push({ severity: 'note', message, ...nameSpan });
    }
    return {
      line,
      robot: { type: type?.name ?? words[0]!.text, name, x, y },
      name: nameSpan,
      position: spanOf(line, words.at(-size), words.at(-1)),
      diagnostics,
    };
  }

  /** The type that the line starts with. "Blue Thunder" takes two words. */
  #typeOf([first, second]: readonly Word[]): { name: string; size: number } | null {
    if (this.#types.includes(first!.text)) return { name: first!.text, size: 1 };
    const one = this.#bySpelling.get(simplified(first!.text));
    if (one !== undefined) return { name: one, size: 1 };
    const two = second && this.#bySpelling.get(simplified(first!.text + second.text));
    return two === undefined ? null : { name: two, size: 2 };
  }

  #explainUnknown(word: string, hasPosition: boolean): [message: string, hint: string] {
    const choices = `the types are ${listed(this.#types)}`;
    if (simplified(word) === 'genericrobot') {
      const cause = 'it belongs to another edition of the assignment, with other rules';
      return [`GenericRobot is not supported: ${cause}`, choices];
    }
    const nearest = nearestWord(word, this.#types);
    const unknown = `unknown robot type "${shorten(word, 40)}"`;
    if (nearest !== undefined) return [unknown, `did you mean ${nearest}?`];
    if (hasPosition)
      return [unknown, `${choices}; on the command line, --robot FILE adds your own`];
    return ['this line is neither a header nor a robot', `${SHAPE}; a comment starts with #`];
  }
}
