import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { shorten } from '@robotwar/core/internal/support';
import { SandboxFailure, withPlace } from '@robotwar/sandbox';
import { UsageError } from '../../io/errors.ts';
import type { BridgeResponse, BridgeRequest } from './child-bridge.ts';
import type { Launch } from './launch.ts';

const DEFAULT_SECONDS = 3;
/** Starting may take this many times as long as an answer. */
const START_FACTOR = 5;
/** After this many, a program is not started again, or a tournament would take hours. */
const MOST_TIMEOUTS = 5;
const SECONDS_TO_EXIT = 1;

/** One line of JSON from a child. Nothing in it can be relied on. */
export type Message = Readonly<Record<string, unknown>>;

export interface Reply {
  readonly message: Message;
  readonly printed: readonly string[];
}

function secondsToAnswer(): number {
  const seconds = Number(process.env.ROBOTWAR_TIMEOUT || DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  throw new UsageError('ROBOTWAR_TIMEOUT is a number of seconds, above 0 and up to 86400');
}

/** The engine cannot wait for a promise, so it blocks while another thread does the talking. */
function startBridge(): (request: BridgeRequest) => BridgeResponse {
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  // The bundle puts the bridge beside every other chunk.
  new Worker(new URL('child-bridge.js', import.meta.url), {
    workerData: { port: port2, answered },
    transferList: [port2],
  }).unref();
  return (request) => {
    Atomics.store(answered, 0, 0);
    port1.postMessage(request);
    const giveUp = performance.now() + 1000 * (request.seconds + 60);
    // A wake-up can be left over from the answer before.
    while (Atomics.load(answered, 0) === 0 && performance.now() < giveUp) {
      Atomics.wait(answered, 0, 0, 1000);
    }
    const answer = receiveMessageOnPort(port1)?.message as BridgeResponse | undefined;
    return answer ?? { printed: [], failure: 'the link to its process broke' };
  };
}

let bridge: ReturnType<typeof startBridge> | undefined;
let lastId = 0;

/** A child process that speaks JSON lines. It is started when needed, and again after a failure. */
export class ChildLink {
  readonly #launch: Launch;
  readonly #seconds = secondsToAnswer();
  #id: number | undefined;
  #unsent = '';
  #timeouts = 0;

  constructor(launch: Launch) {
    this.#launch = launch;
  }

  /** Starts the process and returns its first message. Throws a `SandboxFailure`. */
  start(): Message {
    if (this.#timeouts === MOST_TIMEOUTS) {
      throw new SandboxFailure(`its process is not started again, after ${MOST_TIMEOUTS} timeouts`);
    }
    this.#id = ++lastId;
    return this.#exchange({ launch: this.#launch, seconds: START_FACTOR * this.#seconds }).message;
  }

  /** For a message that gets no reply. It leaves with the next one that does. */
  tell(message: object): void {
    this.#unsent += `${JSON.stringify(message)}\n`;
  }

  /** Throws a `SandboxFailure`. */
  ask(message: object): Reply {
    this.tell(message);
    const lines = this.#unsent;
    this.#unsent = '';
    if (this.#id === undefined) this.start();
    return this.#exchange({ lines, seconds: this.#seconds });
  }

  /** Closes the child's input, and ends it if it does not then exit. */
  stop(seconds = SECONDS_TO_EXIT): void {
    const id = this.#id;
    this.#id = undefined;
    if (id !== undefined) bridge!({ id, seconds });
  }

  /** Ends a child that has broken the protocol. */
  reject(cause: string): never {
    this.stop(0);
    throw new SandboxFailure(`its process ${cause}`);
  }

  #exchange(request: Omit<BridgeRequest, 'id'>): Reply {
    bridge ??= startBridge();
    const { message = '', printed, failure, isLate } = bridge({ ...request, id: this.#id! });
    if (failure !== undefined) {
      this.#id = undefined;
      if (isLate) this.#timeouts++;
      throw new SandboxFailure(withPlace(failure, this.#launch.blame));
    }
    try {
      return { message: JSON.parse(message) as Message, printed };
    } catch {
      return this.reject(`wrote a line that is not JSON: ${shorten(message, 60)}`);
    }
  }
}
