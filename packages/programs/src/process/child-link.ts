import type { Mark, MarkColour } from '@robotwar/core';
import { DRAWING_COLOURS, DRAWING_LIMITS, shorten } from '@robotwar/core/internal/support';
import { SandboxFailure, withPlace } from '@robotwar/sandbox';
import { chosenTimeout } from '../system/environment.ts';
import { ChildProcess } from './child-process.ts';
import type { Launch } from './launch.ts';
import type { Overrun } from './work-meter.ts';

/** Of CPU time, for one answer. */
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

/** The mark of a printed line such as "@draw 3 4 red 0.25". The engine checks it. */
function markIn(line: string): Mark | undefined {
  const [tag, x, y, ...rest] = line.trim().split(/\s+/, 8);
  if (tag !== '@draw') return undefined;
  const colour = DRAWING_COLOURS.includes(rest[0] as MarkColour)
    ? (rest.shift() as MarkColour)
    : undefined;
  const text = rest.join(' ');
  const number = /^-?\d*\.\d+(e[+-]?\d+)?$/.test(text) ? Number(text) : undefined;
  return { x: Number(x), y: Number(y), colour, text: number ?? (text || undefined) };
}

/** A child process that speaks JSON lines. It is started when needed, and again after a failure. */
export class ChildLink {
  /** The first message which said that the program cannot run on this machine. */
  obstacle: Message | undefined;
  /** How many answers the clock has cut off. Another try may end otherwise. */
  clockCuts = 0;
  readonly #seconds: number;
  #child: ChildProcess | undefined;
  #unsent = '';
  #unread = '';
  #timeouts = 0;
  /** Of the processes that have been stopped. */
  readonly #earlier = { work: 0, idle: 0 };

  constructor(
    readonly launch: Launch,
    timeout: number | undefined,
    private readonly mostTimeouts = MOST_TIMEOUTS,
  ) {
    this.#seconds = chosenTimeout(timeout) ?? DEFAULT_SECONDS;
  }

  /** The CPU time of all its processes so far. */
  get workSeconds(): number {
    return this.#earlier.work + (this.#child?.meter.workSeconds ?? 0);
  }

  get idleSeconds(): number {
    return this.#earlier.idle + (this.#child?.meter.idleSeconds ?? 0);
  }

  /** Starts the process and returns its first message. Throws a `SandboxFailure`. */
  start(): Message {
    if (this.#timeouts === this.mostTimeouts)
      this.reject(`is not started again, after ${this.#timeouts} timeouts`);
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
    const overrun = this.#child!.meter.time(seconds);
    const printed: string[] = [];
    const marks: Mark[] = [];
    for (;;) {
      const line = this.#nextLine(overrun, seconds);
      if (line.startsWith('{')) return { message: this.#parse(line), printed, marks };
      const mark = markIn(line);
      if (mark && marks.length <= DRAWING_LIMITS.perTurn) marks.push(mark);
      if (!mark && printed.length < MOST_PRINTED && line.trim()) printed.push(line.trim());
    }
  }

  /** Closes the child's input, and ends it if it does not then exit. */
  stop(seconds = SECONDS_TO_EXIT): void {
    this.#earlier.work += this.#child?.meter.readWork() ?? 0;
    this.#earlier.idle += this.#child?.meter.idleSeconds ?? 0;
    this.#child?.stop(seconds);
    this.#child = undefined;
  }

  /** Ends a child that has broken the protocol or its limits. */
  reject(cause: string): never {
    this.stop(0);
    throw new SandboxFailure(`its process ${cause}`);
  }

  #nextLine(overrun: (hasWritten: boolean) => Overrun | undefined, seconds: number): string {
    const child = this.#child!;
    while (!this.#unread.includes('\n')) {
      if (child.failure !== undefined) this.#fail(SandboxFailure, child.failure);
      if (this.#unread.length > LONGEST_LINE) this.reject('wrote too much');
      const text = child.read();
      this.#unread += text;
      const cause = overrun(text !== '');
      // The clock takes no answer away that is there.
      if (cause === 'work' || (cause === 'clock' && !/^\{.*\r?\n/m.test(this.#unread))) {
        this.#timeouts++;
        if (cause === 'clock') this.clockCuts++;
        this.#fail(LateAnswer, `its process gave no answer in ${seconds} s`);
      }
    }
    const end = this.#unread.indexOf('\n');
    const line = this.#unread.slice(this.#unread.startsWith('\ufeff') ? 1 : 0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line;
  }

  #parse(line: string): Message {
    let message: Record<string, unknown>;
    try {
      message = JSON.parse(line) as Message;
    } catch {
      this.reject(`wrote a line that is not JSON: ${shorten(line, 60)}`);
    }
    const { placeOf, blame } = this.launch;
    if (placeOf && Array.isArray(message.stack)) message.at = placeOf(message.stack) ?? blame;
    if (message.cannotRun === true) this.obstacle ??= message;
    return message;
  }

  #fail(Failure: typeof SandboxFailure, cause: string): never {
    this.stop(0);
    throw new Failure(withPlace(cause, this.launch.blame));
  }
}
