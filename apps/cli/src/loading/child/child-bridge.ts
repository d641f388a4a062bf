// A thread that talks to child processes, while the thread that plays waits for each answer.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { workerData, type MessagePort } from 'node:worker_threads';
import { killTree } from './kill-tree.ts';
import type { Launch } from './launch.ts';

/** Starts a child or sends it lines, and awaits a message. With neither, it ends the child. */
export interface BridgeRequest {
  readonly id: number;
  readonly launch?: Launch;
  readonly lines?: string;
  readonly seconds: number;
}

export interface BridgeResponse {
  /** What it wrote before its message. */
  readonly printed: string[];
  readonly message?: string;
  /** Why there is no message. The child has then been ended. */
  readonly failure?: string;
  readonly isLate?: boolean;
}

const LONGEST_OUTPUT = 1_000_000;
const MOST_PRINTED = 20;

const { port, answered } = workerData as { port: MessagePort; answered: Int32Array };
const children = new Map<number, Child>();

// Detached, like the children, so that Ctrl-C reaches robotwar alone, which then ends them.
const reaperPath = fileURLToPath(new URL('child-reaper.js', import.meta.url));
const reaper = spawn(process.execPath, [reaperPath], {
  detached: true,
  windowsHide: true,
  stdio: ['pipe', 'ignore', 'ignore'],
});
reaper.stdin.on('error', () => undefined);

class Child {
  readonly #process: ChildProcessWithoutNullStreams;
  #output = '';
  #errors = '';
  #printed: string[] = [];
  #failure: string | undefined;
  #isClosing = false;
  /** Set while an answer is awaited. */
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly id: number,
    { command, args, cwd, env }: Launch,
  ) {
    const child = (this.#process = spawn(command, args ?? [], {
      cwd,
      env: { ...process.env, ...env },
      shell: args === undefined,
      detached: process.platform !== 'win32',
      windowsHide: true,
    }));
    if (child.pid !== undefined) reaper.stdin.write(`+${child.pid}\n`);
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.#failure === undefined) this.#output += text;
      this.#deliver();
      if (this.#output.length > LONGEST_OUTPUT) this.#end('its process wrote too much');
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#errors = (this.#errors + text).slice(-2000);
    });
    child.on('error', ({ message }) => this.#end(`its process could not start: ${message}`));
    child.on('close', (code, signal) => {
      const lastWords = this.#errors.trim().replace(/^[^]*\n/, '');
      const how = signal === null ? `with code ${code}` : `by ${signal}`;
      this.#end(`its process ended ${how}${lastWords && `: ${lastWords}`}`);
    });
  }

  ask({ launch, lines, seconds }: BridgeRequest): void {
    if (lines !== undefined) this.#process.stdin.write(lines);
    this.#isClosing = launch === undefined && lines === undefined;
    if (this.#isClosing) this.#process.stdin.end();
    // A child that answers without reading would let its input pile up here.
    if (this.#process.stdin.writableLength > LONGEST_OUTPUT) this.#end('its process does not read');
    const late = (): void => this.#end(`its process gave no answer in ${seconds} s`, true);
    this.#timer = setTimeout(late, 1000 * seconds);
    this.#deliver();
  }

  #deliver(isLate = false): void {
    for (let end; this.#timer && (end = this.#output.indexOf('\n')) >= 0;) {
      const line = this.#output.slice(0, end).replace(/^\ufeff/, '');
      this.#output = this.#output.slice(end + 1);
      if (line.startsWith('{') && !this.#isClosing) return this.#answer({ message: line });
      if (line.trim() && this.#printed.length < MOST_PRINTED) this.#printed.push(line.trim());
    }
    if (this.#timer === undefined || this.#failure === undefined) return;
    children.delete(this.id);
    this.#answer({ failure: this.#failure, isLate });
  }

  #answer(answer: Omit<BridgeResponse, 'printed'>): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    port.postMessage({ ...answer, printed: this.#printed.splice(0) } satisfies BridgeResponse);
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  }

  #end(failure: string, isLate = false): void {
    if (this.#failure !== undefined) return;
    this.#failure = failure;
    const { pid } = this.#process;
    if (pid !== undefined) {
      killTree(pid);
      reaper.stdin.write(`-${pid}\n`);
    }
    this.#deliver(isLate);
  }
}

port.on('message', (request: BridgeRequest) => {
  if (request.launch) children.set(request.id, new Child(request.id, request.launch));
  children.get(request.id)!.ask(request);
});
