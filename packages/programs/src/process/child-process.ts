import { readSync, writeSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { SandboxFailure } from '@robotwar/sandbox';
import type { Request, Response, SupervisorData } from './child-supervisor.ts';
import { Signal, type Fifos } from './fifos.ts';
import { environmentOf, type Launch } from './launch.ts';
import { familyOf } from './process-family.ts';
import { WorkMeter } from './work-meter.ts';

const SUPERVISOR_SECONDS = 60;

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));
const awaited = sharedNumber();
const buffer = Buffer.alloc(65_536);

function startSupervisor(): (request: Request) => Response {
  const { port1, port2 } = new MessageChannel();
  const answered = sharedNumber();
  // The bundle puts the supervisor beside every other chunk.
  new Worker(new URL('child-supervisor.js', import.meta.url), {
    workerData: { port: port2, answered, awaited } satisfies SupervisorData,
    transferList: [port2],
  }).unref();
  return (request) => {
    Atomics.store(answered, 0, 0);
    port1.postMessage(request);
    // A wake-up can be left over from the response before. Waits are counted, so a pause is one.
    for (let waits = 0; Atomics.load(answered, 0) === 0 && waits < SUPERVISOR_SECONDS; waits++) {
      Atomics.wait(answered, 0, 0, 1000);
    }
    const response = receiveMessageOnPort(port1)?.message as Response | undefined;
    return response ?? { failure: 'the link to its process broke' };
  };
}

let supervisor: ReturnType<typeof startSupervisor> | undefined;
let lastId = 0;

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
  constructor(launch: Launch) {
    supervisor ??= startSupervisor();
    const env = environmentOf(launch);
    const { pid, fifos, failure } = supervisor({
      id: this.#id,
      kind: 'start',
      launch: { ...launch, env },
    });
    if (failure !== undefined) throw new SandboxFailure(failure);
    this.#fifos = fifos;
    this.meter = new WorkMeter(pid === undefined ? undefined : familyOf(pid));
  }

  write(lines: string): void {
    if (this.#fifos === undefined) return void (this.#unrelayed += lines);
    try {
      if (writeSync(this.#fifos.toChild, lines) === Buffer.byteLength(lines)) return;
    } catch (error) {
      // Reading will tell why it has gone.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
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
    supervisor!({ id: this.#id, kind: 'stop', seconds });
  }

  #readFifo(fifo: number): Uint8Array {
    let length = 0;
    try {
      length = readSync(fifo, buffer, 0, buffer.length, null);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EINTR') throw error;
    }
    let kept = 0;
    for (let index = 0; index < length; index++) {
      const byte = buffer[index]!;
      if (byte === Signal.ended)
        this.failure ??= supervisor!({ id: this.#id, kind: 'status' }).failure;
      else if (byte !== Signal.tick) buffer[kept++] = byte;
    }
    return buffer.subarray(0, kept);
  }

  #relay(): Uint8Array {
    const { output, failure } = supervisor!({
      id: this.#id,
      kind: 'relay',
      lines: this.#unrelayed,
    });
    this.#unrelayed = '';
    this.failure = failure;
    return output ?? new Uint8Array();
  }
}
