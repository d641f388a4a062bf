import type { Mark } from '@robotwar/core';
import { MARK_LIMITS, shorten } from '@robotwar/core/internal/support';
import { SandboxFailure, withPlace } from '@robotwar/sandbox';
import { chosenTimeout } from '../system/timeout.ts';
import { ChildProcess } from './child-process.ts';
import type { Launch } from '../loading/child/launch.ts';
import { markIn } from './printed-marks.ts';

const DEFAULT_SECONDS = 3;
/** Starting may take this many times as long as an answer. */
const START_FACTOR = 5;
/** After this many, a robot is not started again, or a tournament would take hours. */
const MOST_TIMEOUTS = 5;
const SECONDS_TO_EXIT = 1;
const LONGEST_LINE = 1_000_000;
const MOST_PRINTED = 20;

/** One line of JSON from a child. Nothing in it can be relied on. */
export type Message = Readonly<Record<string, unknown>>;

export interface Reply {
  readonly message: Message;
  readonly printed: readonly string[];
  readonly marks: readonly Mark[];
}

export class LateAnswer extends SandboxFailure {}

/** A child process that speaks JSON lines. It is started when needed, and again after a failure. */
export class ChildLink {
  readonly #seconds = chosenTimeout() ?? DEFAULT_SECONDS;
  #child: ChildProcess | undefined;
  #unsent = '';
  #unread = '';
  #timeouts = 0;

  constructor(
    readonly launch: Launch,
    private readonly mostTimeouts = MOST_TIMEOUTS,
  ) {}

  /** Starts the process and returns its first message. Throws a `SandboxFailure`. */
  start(): Message {
    if (this.#timeouts === this.mostTimeouts) {
      throw new SandboxFailure(
        `its process is not started again, after ${this.#timeouts} timeouts`,
      );
    }
    this.#child = new ChildProcess(this.launch);
    this.#unread = '';
    return this.receive(START_FACTOR * this.#seconds).message;
  }

  /** For a message that gets no reply. It leaves with the next one that does. Text goes as it is. */
  tell(message: object | string): void {
    this.#unsent += `${typeof message === 'string' ? message : JSON.stringify(message)}\n`;
  }

  /** Throws a `SandboxFailure`. */
  ask(message: object | string): Reply {
    this.tell(message);
    const lines = this.#unsent;
    this.#unsent = '';
    if (this.#child === undefined) this.start();
    this.#child!.write(lines);
    return this.receive();
  }

  /** Awaits the running child's next message. Throws a `SandboxFailure`. */
  receive(seconds = this.#seconds): Reply {
    const deadline = performance.now() + 1000 * seconds;
    const printed: string[] = [];
    const marks: Mark[] = [];
    for (;;) {
      const line = this.#nextLine(deadline, seconds);
      if (line.startsWith('{')) return { message: this.#parse(line), printed, marks };
      const mark = markIn(line);
      if (mark && marks.length <= MARK_LIMITS.perTurn) marks.push(mark);
      if (!mark && printed.length < MOST_PRINTED && line.trim()) printed.push(line.trim());
    }
  }

  /** Closes the child's input, and ends it if it does not then exit. */
  stop(seconds = SECONDS_TO_EXIT): void {
    this.#child?.stop(seconds);
    this.#child = undefined;
  }

  /** Ends a child that has broken the protocol. */
  reject(cause: string): never {
    this.stop(0);
    throw new SandboxFailure(`its process ${cause}`);
  }

  #nextLine(deadline: number, seconds: number): string {
    const child = this.#child!;
    let end = this.#unread.indexOf('\n');
    while (end < 0) {
      if (child.failure !== undefined) this.#fail(SandboxFailure, child.failure);
      if (this.#unread.length > LONGEST_LINE) this.reject('wrote too much');
      this.#unread += child.read();
      end = this.#unread.indexOf('\n');
      // An answer that is there counts, even if robotwar itself was suspended meanwhile.
      if (performance.now() > deadline && !/^\{.*\r?\n/m.test(this.#unread)) {
        this.#timeouts++;
        this.#fail(LateAnswer, `its process gave no answer in ${seconds} s`);
      }
    }
    const line = this.#unread.slice(this.#unread.startsWith('\ufeff') ? 1 : 0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line;
  }

  #parse(line: string): Message {
    try {
      return JSON.parse(line) as Message;
    } catch {
      return this.reject(`wrote a line that is not JSON: ${shorten(line, 60)}`);
    }
  }

  #fail(Failure: typeof SandboxFailure, cause: string): never {
    this.stop(0);
    throw new Failure(withPlace(cause, this.launch.blame));
  }
}
