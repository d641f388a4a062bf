// What a robot or an agent draws to show what it thinks. Drawing never changes a game.
import type { Random } from './random.ts';
import { listed, shorten } from './text.ts';

export const DRAWING_COLOURS = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'grey',
] as const;

export type MarkColour = (typeof DRAWING_COLOURS)[number];

/** A colour, a number or a short text on a cell. `x` and `y` count from 0, and are no offsets. */
export interface Mark {
  readonly x: number;
  readonly y: number;
  readonly colour?: MarkColour;
  readonly text?: string | number;
}

/** The marks, or a function that makes them and is called only while someone is watching. */
export type Drawing = Iterable<Mark> | (() => Iterable<Mark>);

export const DRAWING_LIMITS = Object.freeze({ perTurn: 1000, textLength: 8 });

export interface Sketch {
  readonly marks: readonly Mark[];
  /** Why some are missing. It is told like a remark: a fault would make a watched game differ. */
  readonly problem?: string;
}

function checkedMark(mark: unknown): Mark {
  const { x, y, colour, text } = Object(mark) as Mark;
  if (!Number.isInteger(x) || !Number.isInteger(y)) throw new Error('a mark needs a whole x and y');
  if (colour !== undefined && !DRAWING_COLOURS.includes(colour)) {
    throw new Error(`a mark's colour is ${listed(DRAWING_COLOURS, 'or')}`);
  }
  const shown =
    typeof text === 'number' && !Number.isInteger(text) ? Number(text.toPrecision(2)) : text;
  return {
    ...{ x, y, ...(colour && { colour }) },
    ...(shown !== undefined && { text: shorten(String(shown), DRAWING_LIMITS.textLength) }),
  };
}

/** Takes up to `room` marks of a drawing, and puts back any dice that it threw. */
export function sketchOf(drawing: Drawing, room: number, random?: Random): Sketch {
  const dice = { ...random };
  const marks: Mark[] = [];
  try {
    for (const mark of typeof drawing === 'function' ? drawing() : drawing) {
      if (marks.length >= room)
        throw new Error(`a turn shows up to ${DRAWING_LIMITS.perTurn} marks`);
      marks.push(checkedMark(mark));
    }
    return { marks };
  } catch (thrown) {
    const cause = thrown instanceof Error ? String(thrown.message) : 'it threw';
    return { marks, problem: `draw: ${shorten(cause, 200)}` };
  } finally {
    if (random) Object.assign(random, dice);
  }
}

/** A sketch that was made elsewhere, as a drawing to be checked again here. */
export function* replayed({ marks, problem }: Sketch): Generator<Mark, void> {
  yield* marks;
  if (problem !== undefined) throw new Error(String(problem).replace(/^draw: /, ''));
}

/** Whether a value from a file is a list of marks on the field. */
export function isStoredDrawing(value: unknown, isCell: (mark: Mark) => boolean): boolean {
  if (!Array.isArray(value) || sketchOf(value, DRAWING_LIMITS.perTurn).problem) return false;
  return value.every((mark: Mark) => isCell(mark) && /string|undefined/.test(typeof mark.text));
}
