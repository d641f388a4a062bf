// What a trusted file gets in place of Node's globals, so that it cannot end, hold up or garble a command.
import { basename } from 'node:path';
import { describeThrown, type Locate } from '@robotwar/core/internal/engine';
import { listed, printable } from '@robotwar/core/internal/support';

type Warn = (text: string) => void;
type Globals = Record<string, unknown>;

interface TrustedFile {
  readonly name: string;
  readonly locate: Locate;
  readonly onWarning: Warn;
}

/** Those whose loader listens for warnings. */
const files: TrustedFile[] = [];
const warned = new Set<string>();

function warnOnce(message: string, { onWarning }: Partial<TrustedFile>): void {
  if (!onWarning || warned.has(message)) return;
  warned.add(message);
  onWarning(`warning: ${printable(message)}`);
}

function watchProcess(): void {
  process.on('unhandledRejection', (reason) => {
    const culprit = files.findLast(({ locate }) => locate(reason));
    const place =
      culprit?.locate(reason) ?? listed([...new Set(files.map(({ name }) => name))], 'or');
    const message = `a promise was rejected, and nothing caught it: ${describeThrown(reason)}`;
    warnOnce(`${place}: ${message}`, culprit ?? files.at(-1)!);
  });
  // For a file that reaches the real `process` all the same.
  process.on('exit', () => {
    const error = new Error();
    const culprit = files.findLast(({ locate }) => locate(error));
    culprit?.onWarning(`error: ${printable(culprit.locate(error)!)}: it ended the program`);
    if (culprit) process.exitCode = 1;
  });
}

function exit(): never {
  throw new Error('process.exit() would end every robot and agent: return from the method instead');
}

function withMembers<Real extends object>(real: Real, own: object): Real {
  return new Proxy(real, {
    get(target, key): unknown {
      if (Object.hasOwn(own, key)) return Reflect.get(own, key);
      const value: unknown = Reflect.get(target, key);
      const isMethod = typeof value === 'function' && Object.keys(value).length === 0;
      return isMethod ? value.bind(target) : value;
    },
  });
}

export function ownGlobals(path: string, locate: Locate, onWarning?: Warn): Globals {
  const name = basename(path);
  if (onWarning && files.push({ name, locate, onWarning }) === 1) watchProcess();
  const warn = (message: string, thrown: unknown = new Error()): void =>
    warnOnce(`${locate(thrown) ?? name}: ${message}`, { onWarning });

  const guarded = (start: typeof setTimeout, isEndless: boolean): unknown =>
    Object.assign((callback: (...values: unknown[]) => void, delay = 0, ...values: unknown[]) => {
      const timer = start(() => {
        try {
          callback(...values);
        } catch (thrown) {
          warn(`a timer threw: ${describeThrown(thrown)}`, thrown);
        }
      }, delay);
      if (isEndless) warn('its setInterval ends when the command does');
      return isEndless ? timer.unref() : timer;
    }, start);

  function write(...what: Parameters<typeof process.stderr.write>): boolean {
    warn('standard output is for the result, so what it writes goes to standard error');
    return process.stderr.write(...what);
  }

  return {
    process: withMembers(process, { stdout: withMembers(process.stdout, { write }), exit }),
    setTimeout: guarded(setTimeout, false),
    setInterval: guarded(setInterval as typeof setTimeout, true),
  };
}
