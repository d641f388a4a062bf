import { Writable } from 'node:stream';
import { widthOf } from '../io/text.ts';

const ALTERNATE_SCREEN_ON = '\x1b[?1049h';
const ALTERNATE_SCREEN_OFF = '\x1b[?1049l';
const CURSOR_AND_WRAPPING_OFF = '\x1b[?25l\x1b[?7l';
const CURSOR_AND_WRAPPING_ON = '\x1b[0m\x1b[?25h\x1b[?7h';
// A terminal that knows these shows all that lies between them at once.
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const MOST_HELD_CHARACTERS = 20_000;

type Write = typeof process.stdout.write;

/**
 * The terminal's alternate screen, as a stream that takes whole frames and repaints the rows that
 * changed. Ink's own painting is not used: it erases the scrollback when a window shrinks, and
 * draws nothing if the variable CI is set.
 */
export class AlternateScreen extends Writable {
  readonly #writes = [process.stdout.write, process.stderr.write] as const;
  readonly #send = process.stdout.write.bind(process.stdout);
  #painted: (string | undefined)[] = [];
  #held = '';
  #isOpen = false;

  constructor() {
    super({ decodeStrings: false });
    this.open();
  }

  /** Takes the terminal, and asks for a new frame as a resize does. */
  open(): void {
    this.#isOpen = true;
    this.#send(ALTERNATE_SCREEN_ON + CURSOR_AND_WRAPPING_OFF);
    process.stdout.on('resize', this.#resize);
    process.stdout.write = process.stderr.write = this.#hold as Write;
    this.#resize();
  }

  get columns(): number {
    return process.stdout.columns || 80;
  }

  get rows(): number {
    return process.stdout.rows || 24;
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    if (this.#isOpen && frame !== '') this.#paint(frame.split('\n'));
    done();
  }

  /** Gives the terminal back as it was, then prints what was held. */
  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    [process.stdout.write, process.stderr.write] = this.#writes;
    process.stdout.off('resize', this.#resize);
    this.#send(CURSOR_AND_WRAPPING_ON + ALTERNATE_SCREEN_OFF);
    if (this.#held !== '') process.stderr.write(this.#held);
    this.#held = '';
  }

  #paint(lines: readonly string[]): void {
    let changes = '';
    for (let row = 0; row < this.rows; row++) {
      const line = lines[row] ?? '';
      if (line === this.#painted[row]) continue;
      this.#painted[row] = line;
      // Writing over the old text and erasing only the rest keeps the row from blinking.
      const rest = widthOf(line) < this.columns ? '\x1b[K' : '';
      changes += `\x1b[${row + 1};1H${line}${rest}`;
    }
    if (changes !== '') this.#send(BEGIN_UPDATE + changes + END_UPDATE);
  }

  readonly #resize = (): void => {
    this.#painted = [];
    this.emit('resize');
  };

  /** What users' code prints would tear the screen, so the end of it is kept for afterwards. */
  readonly #hold = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    this.#held = (this.#held + Buffer.from(text).toString()).slice(-MOST_HELD_CHARACTERS);
    const done = rest.at(-1);
    if (typeof done === 'function') process.nextTick(done);
    return true;
  };
}
