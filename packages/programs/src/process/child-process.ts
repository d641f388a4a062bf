import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import * as threads from 'node:worker_threads';
import { SandboxFailure } from '@robotwar/sandbox';
import type { Request, Response, SupervisorData } from './child-supervisor.ts';
import { Signal, type Fifos } from './fifos.ts';
import type { Launch } from './launch.ts';
import { familyOf } from './process-family.ts';
import { WorkMeter } from './work-meter.ts';

const SUPERVISOR_SECONDS = 60;
/** A child that reads more slowly than this is taken not to read at all. */
const BYTES_A_MILLISECOND = 10;

const answered = new Int32Array(new SharedArrayBuffer(4));
const awaited = new Int32Array(new SharedArrayBuffer(4));
const buffer = Buffer.alloc(65_536);
let supervisor: threads.MessagePort | undefined;
let lastId = 0;

function startSupervisor(): threads.MessagePort {
  const { port1, port2: port } = new threads.MessageChannel();
  const workerData: SupervisorData = { port, answered, awaited };
  // The bundle puts the supervisor beside every other chunk.
  const script = new URL('child-supervisor.js', import.meta.url);
  new threads.Worker(script, { workerData, transferList: [port] }).unref();
  return port1;
}

function askSupervisor(id: number, request: Request): Response {
  Atomics.store(answered, 0, 0);
  (supervisor ??= startSupervisor()).postMessage([id, request]);
  // A wake-up can be left over from the response before. Waits are counted, so a pause is one.
  for (let waits = 0; Atomics.load(answered, 0) === 0 && waits < SUPERVISOR_SECONDS; waits++) {
    Atomics.wait(answered, 0, 0, 1000);
  }
  const response = threads.receiveMessageOnPort(supervisor)?.message as Response | undefined;
  return response ?? { failure: 'the link to its process broke' };
}

/** A running child, to write to and read from without promises, for which no game can wait. */
export class ChildProcess {
  /** How it ended. Set once all that it wrote has been read. */
  failure: string | undefined;
  readonly meter: WorkMeter;
  readonly #id = ++lastId;
  readonly #fifos: Fifos | undefined;
  readonly #decoder = new StringDecoder();
  #unrelayed = '';

  /** Throws a `SandboxFailure`. */
  constructor({ command, args, cwd, env }: Launch) {
    const { pid, fifos, failure } = askSupervisor(this.#id, { start: { command, args, cwd, env } });
    if (failure !== undefined) throw new SandboxFailure(failure);
    this.#fifos = fifos;
    this.meter = new WorkMeter(pid === undefined ? undefined : familyOf(pid));
  }

  write(lines: string): void {
    if (this.#fifos === undefined) return void (this.#unrelayed += lines);
    let rest = Buffer.from(lines);
    // A long message, such as one with many walls, does not fit in the pipe at once.
    for (let naps = 0; naps * BYTES_A_MILLISECOND <= lines.length; naps++) {
      try {
        rest = rest.subarray(writeSync(this.#fifos.toChild, rest));
        if (rest.length === 0) return;
      } catch (error) {
        // Reading will tell why it has gone.
        if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
      }
      Atomics.wait(awaited, 0, 0, 1);
    }
    this.failure = 'its process does not read';
  }

  /** Waits for output, but not for long: the result may be empty. */
  read(): string {
    Atomics.store(awaited, 0, this.#id);
    const bytes = this.#fifos ? this.#readFifo(this.#fifos.fromChild) : this.#relay();
    Atomics.store(awaited, 0, 0);
    return this.#decoder.write(bytes);
  }

  /** Closes its input, and ends it if it has not exited after so long. */
  stop(seconds: number): void {
    askSupervisor(this.#id, { stop: seconds });
  }

  #readFifo(fifo: number): Uint8Array {
    try {
      const bytes = buffer.subarray(0, readSync(fifo, buffer));
      if (bytes.includes(Signal.ended)) this.#relay();
      return bytes.filter((byte) => byte !== Signal.tick && byte !== Signal.ended);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EINTR') throw error;
      return new Uint8Array();
    }
  }

  #relay(): Uint8Array {
    const { output, failure } = askSupervisor(this.#id, { relay: this.#unrelayed });
    this.#unrelayed = '';
    this.failure = failure;
    return output ?? new Uint8Array();
  }
}
