// What a trusted file gets in place of Node's globals, so that it cannot end, hold up or garble a command.
import { basename } from 'node:path';
import { describeThrown, type Locate } from '@robotwar/core/internal/engine';
import { listed, printable } from '@robotwar/core/internal/support';

interface TrustedFile {
  readonly name: string;
  readonly locate: Locate;
  readonly onWarning: (text: string) => void;
}

/** Those whose loader listens for warnings. */
const files: TrustedFile[] = [];
const warned = new Set<string>();

function warnOnce(message: string, onWarning: TrustedFile['onWarning'] | undefined): void {
  if (!onWarning) return;
  if (!warned.has(message)) onWarning(`warning: ${printable(message)}`);
  warned.add(message);
}

function listenerFor(thrown: unknown): TrustedFile['onWarning'] {
  return (files.findLast(({ locate }) => locate(thrown)) ?? files.at(-1)!).onWarning;
}

/** The line that an error came from or, failing that, every file that it may have come from. */
function culpritOf(thrown: unknown): string {
  const place = files.map(({ locate }) => locate(thrown)).find(Boolean);
  return place ?? listed([...new Set(files.map(({ name }) => name))], 'or');
}

function watchProcess(): void {
  process.on('unhandledRejection', (reason) => {
    warnOnce(
      `${culpritOf(reason)}: a promise was rejected, and nothing caught it: ${describeThrown(reason)}`,
      listenerFor(reason),
    );
  });
  // For a file that reaches the real `process` all the same.
  process.on('exit', () => {
    const error = new Error();
    if (!files.some(({ locate }) => locate(error))) return;
    listenerFor(error)(`error: ${printable(culpritOf(error))}: it ended the program`);
    process.exitCode = 1;
  });
}

function withMembers<Real extends object>(real: Real, own: object): Real {
  return new Proxy(real, {
    get(target, key): unknown {
      if (Object.hasOwn(own, key)) return Reflect.get(own, key);
      const value: unknown = Reflect.get(target, key);
      return typeof value === 'function' && Object.keys(value).length === 0
        ? value.bind(target)
        : value;
    },
  });
}

export function ownGlobals(
  path: string,
  locate: Locate,
  onWarning?: TrustedFile['onWarning'],
): Record<string, unknown> {
  if (onWarning) {
    if (files.length === 0) watchProcess();
    files.push({ name: basename(path), locate, onWarning });
  }
  const warn = (message: string): void => warnOnce(message, onWarning);
  const here = (): string => locate(new Error()) ?? basename(path);

  const guarded =
    (callback: (...values: unknown[]) => void) =>
    (...values: unknown[]): void => {
      try {
        callback(...values);
      } catch (thrown) {
        warn(`${locate(thrown) ?? basename(path)}: a timer threw: ${describeThrown(thrown)}`);
      }
    };
  const timer = (start: typeof setTimeout, isEndless: boolean): unknown =>
    Object.assign((callback: () => void, ...rest: number[]) => {
      const started = start(guarded(callback), ...rest);
      if (!isEndless) return started;
      warn(`${here()}: its setInterval ends when the command does`);
      return started.unref();
    }, start);

  const stdout = withMembers(process.stdout, {
    write(...what: Parameters<typeof process.stderr.write>): boolean {
      warn(
        `${here()}: standard output is for the result, so what it writes goes to standard error`,
      );
      return process.stderr.write(...what);
    },
  });
  const exit = (): never => {
    throw new Error(
      'process.exit() would end every robot and agent: return from the method instead',
    );
  };
  return {
    process: withMembers(process, { stdout, exit }),
    setTimeout: timer(setTimeout, false),
    setInterval: timer(setInterval as typeof setTimeout, true),
  };
}
