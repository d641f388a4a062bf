import { styled } from '../../io/stdout.ts';
import type { Style } from '../ui/text.ts';

/** A grid of one-column characters, each with a style. What is put later covers what was there. */
export class Canvas {
  readonly #width: number;
  readonly #rows: { characters: string[]; styles: (Style | undefined)[] }[];

  constructor(width: number, height: number) {
    this.#width = width;
    this.#rows = Array.from({ length: height }, () => ({
      characters: Array<string>(width).fill(' '),
      styles: Array<Style | undefined>(width).fill(undefined),
    }));
  }

  /** What falls outside is left out. */
  put(x: number, y: number, text: string, style?: Style): void {
    const row = this.#rows[y];
    if (row === undefined) return;
    for (let at = Math.max(0, x); at < Math.min(this.#width, x + text.length); at++) {
      row.characters[at] = text[at - x]!;
      row.styles[at] = style;
    }
  }

  lines(): string[] {
    return this.#rows.map(({ characters, styles }) => {
      let line = '';
      for (let from = 0, to = 0; from < this.#width; from = to) {
        const style = styles[from];
        while (to < this.#width && styles[to] === style) to++;
        const text = characters.slice(from, to).join('');
        line += style === undefined ? text : styled(style, text);
      }
      return line;
    });
  }
}
