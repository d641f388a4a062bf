import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { decodeText, shorten } from '@robotwar/core/internal/support';
import { confined } from '../process/confinement.ts';
import { killTree } from '../process/kill-tree.ts';
import type { Confinement, Launch } from '../process/launch.ts';
import { familyOf } from '../process/process-family.ts';
import { tellReaper } from '../process/reaper.ts';
import { WorkMeter } from '../process/work-meter.ts';
import { chosenTimeout } from '../system/environment.ts';

const CPU_SECONDS = 5;
const MOST_MEGABYTES = 64;
const TICK_MILLISECONDS = 50;
const SCENARIO_FILE = 'input.txt';
/** Far more than a program can use that waits for Enter after every turn. */
const KEYS = `${SCENARIO_FILE}${'\n'.repeat(500_000)}`;
/**
 * A hidden program's folder vanishes with it, so a shell sends its traces out, each ended by a NUL.
 * A line from us makes that shell end the program, and then send them all the same.
 */
const RUN_AND_SEND = `exec 4<&0; "$0" "$1" <&4 3>&- 4<&- & program=$!
  { read line && kill -9 $program; } <&3 >/dev/null 2>&1 &
  wait $program; status=$?
  grep -rlZa @field . | xargs -0r -n1 sh -c 'cat "$0"; printf "\\0"' >&3; exit $status`;
const MILLISECONDS_TO_SEND = 30_000;
/** Even the user's own program must not fill their disk or memory. */
const OWN_PROGRAM = {
  protection: process.platform === 'win32' ? 'none' : 'limits',
  secrets: [],
} as const;

const CRASHES: Readonly<Record<string, string>> = {
  SIGSEGV: 'a segmentation fault, such as from a wrong index or pointer',
  SIGABRT: 'an abort, such as from an uncaught exception or a double delete',
  SIGFPE: 'a division by zero, such as in rand() % 0',
  SIGILL: 'an illegal instruction, such as at the end of a function without return',
};

export interface RunProblem {
  readonly kind: 'waits-for-key' | 'endless-output' | 'crash' | 'hang' | 'garbled' | 'no-trace';
  /** A whole sentence. */
  readonly message: string;
}

interface Ended {
  /** Standard output, standard error, and the files that were sent out. */
  readonly streams: Buffer[];
  readonly stoppedFor: 'output' | 'work' | 'clock' | undefined;
  readonly signal: string | undefined;
}

async function runToEnd(launch: Launch, input: number, seconds: number): Promise<Ended> {
  const child = spawn(launch.command, launch.args!, {
    cwd: launch.cwd,
    env: launch.env,
    stdio: [input, 'pipe', 'pipe', 'pipe'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  await once(child, 'spawn');
  const pid = child.pid!;
  tellReaper('add', pid);
  let stoppedFor: Ended['stoppedFor'];
  let deadline: NodeJS.Timeout | undefined;
  const kill = (): void => {
    killTree(pid);
    for (const stream of child.stdio) stream?.destroy();
  };
  const stop = (why: Ended['stoppedFor']): void => {
    if (!why || stoppedFor) return;
    stoppedFor = why;
    if (!launch.args!.includes(RUN_AND_SEND)) return kill();
    (child.stdio[3] as Duplex).on('error', () => undefined).write('\n');
    deadline = setTimeout(kill, MILLISECONDS_TO_SEND);
  };
  let hasWritten = false;
  const chunks = child.stdio.slice(1).map((stream) => {
    const received: Buffer[] = [];
    let room = MOST_MEGABYTES * 2 ** 20;
    stream!.on('data', (chunk: Buffer) => {
      hasWritten = true;
      if ((room -= chunk.length) >= 0) return void received.push(chunk);
      stop('output');
      stoppedFor = 'output';
    });
    return received;
  });
  const overrun = new WorkMeter(familyOf(pid)).time(seconds);
  const ticker = setInterval(() => {
    stop(overrun(hasWritten));
    hasWritten = false;
  }, TICK_MILLISECONDS);
  child.on('exit', () => killTree(pid, true));
  const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
  clearInterval(ticker);
  clearTimeout(deadline);
  tellReaper('delete', pid);
  // A shell tells of a signal by its exit code, and Windows of a crash by a very large one.
  const numbered = Object.entries(constants.signals).find(([, number]) => number + 128 === code);
  const exception = code !== null && code >= 0xc0000000 ? `code ${code.toString(16)}` : undefined;
  const streams = chunks.map((received) => Buffer.concat(received));
  return { streams, stoppedFor, signal: signal ?? numbered?.[0] ?? exception };
}

function problemOf(
  { stoppedFor, signal, streams }: Ended,
  seconds: number,
): RunProblem | undefined {
  if (stoppedFor === 'output' || signal === 'SIGXFSZ') {
    const message = `The program prints without end, and was stopped after ${MOST_MEGABYTES} MB or more.`;
    return { kind: 'endless-output', message };
  }
  const how = stoppedFor === 'work' ? `after ${seconds} s of CPU time` : 'after a long wait';
  if (stoppedFor) return { kind: 'hang', message: `The program hangs: it was stopped ${how}.` };
  if (signal === undefined) return undefined;
  const thrown = /what\(\): *(.*)/.exec(streams[1]!.subarray(-2000).toString())?.[1];
  const cause = `${CRASHES[signal] ?? signal}.${thrown ? ` It threw: ${shorten(thrown, 200)}` : ''}`;
  return { kind: 'crash', message: `The program crashes with ${cause}` };
}

function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => fs.statSync(path).size <= 2 * MOST_MEGABYTES * 2 ** 20)
    .map((path) => decodeText(fs.readFileSync(path)));
}

/**
 * Runs a simulator once, in a new folder with the scenario as `input.txt`. That name is also its
 * argument and its first line of input; empty lines follow. The text is its output, or the file of
 * its own that has more of the trace.
 */
export async function runSimulator(
  binary: string,
  scenario: string | Uint8Array,
  seed: number,
  confinement?: Omit<Confinement, 'home'>,
): Promise<{ text: string; problem: RunProblem | undefined; readsKeys: boolean }> {
  const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'robotwar-run-')));
  const home = join(scratch, 'run');
  fs.mkdirSync(home);
  fs.writeFileSync(join(home, SCENARIO_FILE), scenario);
  fs.writeFileSync(join(scratch, 'keys'), KEYS);
  const keys = fs.openSync(join(scratch, 'keys'), 'r');
  try {
    const isHidden = confinement?.protection === 'bubblewrap';
    const words = [...(isHidden ? ['/bin/sh', '-c', RUN_AND_SEND] : []), binary, SCENARIO_FILE];
    const env = { ...(!confinement && process.env), ROBOTWAR_SEED: String(seed) };
    const plain = { command: words[0]!, args: words.slice(1), cwd: home, env, reads: [binary] };
    const seconds = chosenTimeout() ?? CPU_SECONDS;
    const launch = confined(plain, { ...(confinement ?? OWN_PROGRAM), home });
    const ended = await runToEnd(launch, keys, seconds);

    const [output = '', errors = '', sent = ''] = ended.streams.map(decodeText);
    const eventsIn = (text: string): number => text.match(/@(field|enter|turn|end)/g)?.length ?? 0;
    const text = [errors, ...(isHidden ? sent.split('\0') : filesIn(home))].reduce(
      (best, each) => (each.includes('@field') && eventsIn(each) > eventsIn(best) ? each : best),
      // Without a trace, the last complaint tells what went wrong.
      output.includes('@field') ? output : output + errors,
    );
    // The program has shared our place in the file.
    const unread = fs.readFileSync(keys).length;
    const readsKeys = unread < KEYS.length;
    let problem = problemOf(ended, seconds);
    // A loop that refuses our first answer may never read the others.
    const isStuckEarly = readsKeys && ended.stoppedFor && !text.includes('@field');
    if (isStuckEarly || (unread === 0 && (ended.stoppedFor || !text.includes('@end')))) {
      const message = `The program waits for a key or an answer other than Enter. ${problem?.message ?? ''}`;
      problem = { kind: 'waits-for-key', message: message.trim() };
    }
    return { text, problem, readsKeys };
  } finally {
    fs.closeSync(keys);
    await fs.promises.rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}
