import type { Diagnostic } from '../support/diagnostics.ts';
import type { Coordinate, ScenarioRobot } from '../model/scenario.ts';
import { spanOf, wholeNumber } from '../support/source-lines.ts';
import type { SourceLine, Span, Word } from '../support/source-lines.ts';
import { shorten } from '../support/text.ts';
import { TypeNames } from './type-names.ts';

export interface RobotLine {
  readonly line: SourceLine;
  /** Present if the name and position could be read, even with a wrong type. */
  readonly robot?: ScenarioRobot;
  /** It is not even meant as a robot. */
  readonly isStray?: boolean;
  readonly name: Span;
  readonly position: Span;
  readonly diagnostics: readonly Diagnostic[];
}

const SHAPE =
  'a robot line is type, name, x and y, like "RoboCop Star 3 6" or "RoboCop Star random"';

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

/** What separates a word from the next. */
function gapAfter({ content, words }: SourceLine, index: number): string {
  const { column, text, length = text.length } = words.at(index)!;
  const next = index === -1 ? undefined : words.at(index + 1);
  return content.slice(column - 1 + length, next && next.column - 1);
}

/**
 * Where a separator follows the type, the cells decide. Tells what it means that the word before the
 * last shares the name's cell: it is a part of the name, or a cell is empty, or it is a loose x.
 */
function numberInName(line: SourceLine, typeSize: number): 'name' | 'empty' | 'loose' | undefined {
  const { words } = line;
  const separator = words.length > typeSize + 2 && /[,;\t]/.exec(gapAfter(line, typeSize - 1))?.[0];
  if (!separator) return undefined;
  const count = (index: number): number => gapAfter(line, index).split(separator).length - 1;
  if (count(-3) > 0 || count(-2) === 0 || /^[([]/.test(words.at(-2)!.text)) return undefined;
  // Tabs may only be there to align the columns.
  if (coordinateOf(words.at(-1)) === 'random')
    return count(-2) === 1 || separator === '\t' ? 'name' : 'empty';
  return count(-2) > 1 || count(-1) > 0 ? 'empty' : 'loose';
}

/** In a cell, the other separators are a part of the name. */
function nameOf(line: SourceLine, first: number, words: readonly Word[]): string {
  const separator = /[,;\t]/.exec(gapAfter(line, first - 1))?.[0];
  const parts = words.map(({ text }, at) => {
    const gap = at === 0 ? '' : gapAfter(line, first + at - 1);
    return (separator && !gap.includes(separator) ? gap.replace(/\s+/g, ' ') : gap && ' ') + text;
  });
  return parts.join('').normalize();
}

/** Reads lines such as "RoboCop Star 3 6", given the names of the types. */
export class RobotLineReader {
  readonly #types: TypeNames;

  constructor(types: readonly string[]) {
    this.#types = new TypeNames(types);
  }

  /** Tells a robot's line from a title, above the header, where either may stand. */
  resembles(line: SourceLine): boolean {
    const { words } = line;
    if (positionOf(words) === null) return false;
    const first = words[0]!.text;
    const isTitleWord = /^robots?$/i.test(first);
    return this.#typeOf(words) !== null || (!isTitleWord && this.#types.isLikelyMisspelt(first));
  }

  /** Whether the lines give only names and positions, as "Kidd 3 6" does. */
  lacksTypes(lines: readonly SourceLine[]): boolean {
    const isBare = ({ words }: SourceLine): boolean =>
      positionOf(words)?.size === words.length - 1 && this.#typeOf(words) === null;
    return (
      lines.filter(endsInPosition).every(isBare) &&
      lines.some((line) => isBare(line) && !this.resembles(line))
    );
  }

  /** `implied` is the type of every robot, in a file that gives none. */
  read(line: SourceLine, implied?: string): RobotLine {
    const { words } = line;
    const diagnostics: Diagnostic[] = [];
    const whole = spanOf(line);
    const fail = (message: string, hint: string, span: Span = whole): RobotLine => {
      diagnostics.push({ severity: 'error', message, hint, ...span });
      return { line, name: whole, position: whole, diagnostics };
    };

    const atEnd = positionOf(words);
    const type = implied && atEnd ? { name: implied, size: 0 } : this.#typeOf(words);
    const typeSize = type?.size ?? 1;
    const inName =
      atEnd?.size === 2 && atEnd.x !== 'random' && !implied && numberInName(line, typeSize);
    const position = inName === 'name' ? ({ x: 'random', y: 'random', size: 1 } as const) : atEnd;
    const nameWords = words.slice(typeSize, words.length - (position?.size ?? 0));
    if (type === null) {
      const first = words[0]!;
      const isStray = !this.#types.isLikelyMisspelt(first.text);
      if (isStray && position && nameWords.length === 0)
        return fail('this line has no robot type', SHAPE);
      const [message, hint] = this.#types.explainUnknown(first.text, position !== null) ?? [
        'this line is neither a header nor a robot',
        `${SHAPE}; a comment starts with #`,
      ];
      const unread = fail(message, hint, spanOf(line, first));
      if (position === null) return { ...unread, isStray };
    }
    if (position === null) {
      const given = words.slice(Math.max(typeSize + 1, words.length - 2));
      const shown = shorten(given.map((word) => word.text).join(' '), 40);
      const hint = `x and y are each a whole number or "random": ${SHAPE}`;
      if (given.length === 0) return fail('this robot has no position', hint);
      return fail(`"${shown}" is not a position`, hint, spanOf(line, given[0], given.at(-1)));
    }
    if (inName === 'empty') {
      return fail('the cell for x or y is empty', SHAPE, spanOf(line, words.at(-2), words.at(-1)));
    }
    if (nameWords.length === 0) return fail('this robot has no name', SHAPE);

    const { x, y, size } = position;
    const name = nameOf(line, typeSize, nameWords);
    const nameSpan = spanOf(line, nameWords[0], nameWords.at(-1));
    const endsInNumber = nameWords.length > 1 && coordinateOf(nameWords.at(-1)) !== undefined;
    const isInCells = /[,;\t]/.test(gapAfter(line, -size - 1));
    if (inName === 'loose' || (endsInNumber && !isInCells)) {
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

  #typeOf(words: readonly Word[]): { name: string; size: number } | null {
    const start = words.slice(0, 3).map(({ text }) => text);
    return this.#types.startOf(start, words.length - (positionOf(words)?.size ?? 0));
  }
}
