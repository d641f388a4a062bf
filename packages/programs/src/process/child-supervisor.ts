// A thread that starts, watches and ends child processes. The thread that plays cannot: it is
// blocked whenever it waits for an answer.
import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, writeSync } from 'node:fs';
import { workerData, type MessagePort } from 'node:worker_threads';
import { attempt } from '../system/attempt.ts';
import { openFifos, Signal, type Fifos } from './fifos.ts';
import { killTree } from './kill-tree.ts';
import type { Launch } from './launch.ts';
import { tellReaper } from './reaper.ts';

export type Request =
  | { readonly start: Launch }
  /** Asks if it has ended. Without FIFOs, it also sends lines, and awaits output or the next tick. */
  | { readonly relay: string }
  /** Closes its input, and ends it if it has not exited after so many seconds. */
  | { readonly stop: number };

export interface Response {
  readonly pid?: number;
  readonly fifos?: Fifos;
  readonly output?: Uint8Array;
  /** How the child ended, if it has. */
  readonly failure?: string;
}

export interface SupervisorData {
  readonly port: MessagePort;
  /** Set to 1 when a response has been posted. */
  readonly answered: Int32Array;
  /** The id of the child whose output is awaited, or 0. */
  readonly awaited: Int32Array;
}

/** How often a waiting thread wakes, to look at the clock and to let itself be stopped. */
const TICK_MILLISECONDS = 50;
const MOST_BUFFERED = 16_000_000;

const { port, answered, awaited } = workerData as SupervisorData;
const children = new Map<number, Child>();

function respond(response: Response): void {
  port.postMessage(response);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

class Child {
  readonly #fifos = openFifos();
  #failure: string | undefined;
  readonly #process: ChildProcess;
  #output = Buffer.alloc(0);
  #errors = '';
  #isRelaying = false;
  #onEnd = (): void => this.wake();

  constructor({ command, args, cwd, env }: Launch) {
    const fifos = this.#fifos;
    const child = (this.#process = spawn(command, args ?? [], {
      cwd,
      env,
      stdio: [fifos?.childInput ?? 'pipe', fifos?.childOutput ?? 'pipe', 'pipe'],
      shell: args === undefined,
      detached: process.platform !== 'win32',
      windowsHide: true,
    }));
    if (child.pid !== undefined) tellReaper('add', child.pid);
    if (fifos) for (const end of [fifos.childInput, fifos.childOutput]) closeSync(end);
    child.stdin?.on('error', () => undefined);
    child.stdout?.on('data', (bytes: Buffer) => {
      this.#output = Buffer.concat([this.#output, bytes]);
      if (this.#output.length > MOST_BUFFERED) this.#end('its process wrote too much');
      this.wake();
    });
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#errors = (this.#errors + text).slice(-2000);
    });
    child.on('error', ({ message }) => this.#end(`its process could not start: ${message}`));
    child.on('close', (code, signal) => {
      const lastWords = this.#errors.trim().replace(/^[^]*\n/, '');
      const how = signal === null ? `with code ${code}` : `by ${signal}`;
      this.#end(`its process ended ${how}${lastWords && `: ${lastWords}`}`);
    });
    respond({ pid: child.pid, fifos });
  }

  relay(lines: string): void {
    const input = this.#process.stdin;
    input?.write(lines);
    if (input && input.writableLength > MOST_BUFFERED) this.#end('its process does not read');
    this.#isRelaying = true;
    if (!input || this.#output.length > 0 || this.#failure !== undefined) this.wake();
  }

  wake(): void {
    if (this.#isRelaying) {
      respond({ output: this.#output, failure: this.#failure });
      this.#output = Buffer.alloc(0);
      this.#isRelaying = false;
    }
    const signal = this.#failure === undefined ? Signal.tick : Signal.ended;
    // It fails if the pipe is full, and then no reader is blocked on it.
    attempt(() => this.#fifos && writeSync(this.#fifos.signals, Uint8Array.of(signal)));
  }

  stop(seconds: number): void {
    const fifos = this.#fifos;
    if (fifos) closeSync(fifos.toChild);
    else this.#process.stdin!.end();
    const timer = setTimeout(() => this.#end('its process was stopped'), 1000 * seconds);
    this.#onEnd = () => {
      clearTimeout(timer);
      if (fifos) for (const end of [fifos.fromChild, fifos.signals]) closeSync(end);
      respond({});
    };
    if (this.#failure !== undefined) this.#onEnd();
  }

  #end(failure: string): void {
    if (this.#failure !== undefined) return;
    this.#failure = failure;
    const { pid, exitCode, signalCode } = this.#process;
    if (pid !== undefined) {
      killTree(pid, exitCode !== null || signalCode !== null);
      tellReaper('delete', pid);
    }
    this.#process.stdout?.destroy();
    this.#onEnd();
  }
}

setInterval(() => children.get(Atomics.load(awaited, 0))?.wake(), TICK_MILLISECONDS);

port.on('message', ([id, request]: [number, Request]) => {
  if ('relay' in request) return children.get(id)!.relay(request.relay);
  if ('stop' in request) {
    children.get(id)!.stop(request.stop);
    return void children.delete(id);
  }
  try {
    children.set(id, new Child(request.start));
  } catch (error) {
    respond({ failure: `its process could not start: ${(error as Error).message}` });
  }
});
