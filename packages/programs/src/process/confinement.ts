// Limits for programs that are someone else's work, and for the compilers that read them.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute } from 'node:path';
import { printable } from '@robotwar/core/internal/support';
import { isFolder, isInside } from '../system/paths.ts';
import type { Confinement, Launch, Protection } from './launch.ts';

export const PROGRAM_LIMITS = Object.freeze({
  megabytes: 1000,
  /** For a file, and under bubblewrap for its folder and for /tmp. */
  diskMegabytes: 100,
  processes: 1000,
  cpuSeconds: 3600,
});

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|crypto-policies|python.*)$/;
const ORIGINAL = '/run/hand-in';

/** The shell's commands that set the limits. In `ulimit -f` a block has 512 bytes. */
function limitsFor(protection: Protection): string {
  const { megabytes, diskMegabytes: disk, processes, cpuSeconds } = PROGRAM_LIMITS;
  const limits = ['-c 0', `-t ${cpuSeconds}`, `-f ${disk * 2048}`, `-d ${megabytes * 1024}`];
  // Only in a namespace are the user's other processes left out of the count. Bash and dash differ.
  if (protection === 'bubblewrap') limits.push(`-u ${processes} || ulimit -p ${processes}`);
  // One fails only where a tighter limit holds already, or where the system has no such limit.
  return `{ ${limits.map((limit) => `ulimit ${limit};`).join(' ')} } 2>/dev/null;`;
}

/** The folders that hold a program and its libraries: "/opt/python" for "/opt/python/bin/python". */
function installationsOf(command: string): string[] {
  if (!isAbsolute(command)) return [];
  const folders = [command, realpathSync(command)].map(dirname);
  const parents = folders.filter((folder) => basename(folder) === 'bin').map(dirname);
  return parents.filter((folder) => folder !== '/');
}

const readOnly = (path: string): string[] => ['--ro-bind', path, path];

let canLimitSize: boolean | undefined;

/** A folder in memory. Bubblewrap cannot limit its size before version 0.7, or if it is setuid. */
function scratch(path: string): string[] {
  const size = ['--size', String(PROGRAM_LIMITS.diskMegabytes * 2 ** 20)];
  canLimitSize ??= spawnSync('bwrap', [...size, '--version'], { stdio: 'ignore' }).status === 0;
  return [...(canLimitSize ? size : []), '--tmpfs', path];
}

const hidden = (path: string): string[] =>
  isFolder(path) ? scratch(path) : ['--ro-bind', '/dev/null', path];

/** Bubblewrap's options for a world with only the system's programs and this tool in it. */
function emptyWorld(tool: string, secrets: readonly string[]): string[] {
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const links = SYSTEM.filter((path) => existsSync(path) && lstatSync(path).isSymbolicLink());
  const all = [...SYSTEM, ...settings.map((name) => `/etc/${name}`), ...installationsOf(tool)];
  const shown = [...new Set(all)].filter((path) => existsSync(path) && !links.includes(path));
  const exposed = secrets
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => shown.some((folder) => isInside(folder, path)));
  return [
    ...['--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
    ...['--proc', '/proc', '--dev', '/dev', ...scratch('/dev/shm'), ...scratch('/tmp')],
    ...links.flatMap((path) => ['--symlink', readlinkSync(path), path]),
    ...shown.flatMap(readOnly),
    ...exposed.flatMap(hidden),
  ];
}

/** Nothing of the teacher's environment, which may hold keys. */
function ownEnvironment({ env }: Launch, home: string): NodeJS.ProcessEnv {
  const { PATH = '', SystemRoot } = process.env;
  // NumPy would set memory aside for a thread on every core.
  const always = { PATH, HOME: home, LANG: 'C.UTF-8', OPENBLAS_NUM_THREADS: '1' };
  return { ...always, ...(SystemRoot && { SystemRoot, TEMP: home }), ...env };
}

/**
 * The same launch with its whole environment, and within the limits of a confinement if there is
 * one. A compiler keeps what it writes in its `cwd`; a program, nothing.
 */
export function confined(launch: Launch, confinement?: Confinement, isCompiler = false): Launch {
  if (confinement === undefined) return { ...launch, env: { ...process.env, ...launch.env } };
  const { protection, home, secrets } = confinement;
  const { command, args, cwd, reads = [] } = launch;
  const base = { ...launch, env: ownEnvironment(launch, home) };
  if (protection === 'none') return base;
  const words = args === undefined ? ['/bin/sh', '-c', command] : [command, ...args];
  const limits = limitsFor(protection);
  const shell = (before: string): string[] => [
    '-c',
    `${limits} ${before} exec "$@"`,
    cwd,
    ...words,
  ];
  if (protection === 'limits') return { ...base, command: '/bin/sh', args: shell('') };
  const world = [
    ...emptyWorld(args === undefined ? process.execPath : command, secrets),
    ...reads.flatMap(readOnly),
    ...(isCompiler ? ['--bind', cwd, cwd] : ['--ro-bind', home, ORIGINAL, ...scratch(home)]),
    ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', '/'],
  ];
  const copy = isCompiler ? '' : `cp -R ${ORIGINAL}/. "$HOME" &&`;
  return { ...base, command: 'bwrap', args: [...world, '/bin/sh', ...shell(`${copy} cd "$0" &&`)] };
}

/** Tries bubblewrap as it would be used, and gives the cause if it fails. `home` is an empty folder. */
export function whyNoBubblewrap(home: string): string | undefined {
  if (process.platform !== 'linux') return 'it exists only for Linux';
  const trial = { command: 'true', cwd: home };
  const { command, args, env } = confined(trial, { protection: 'bubblewrap', home, secrets: [] });
  const { status, signal, error, stderr } = spawnSync(command, args!, { env, timeout: 30_000 });
  if (status === 0) return undefined;
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') return 'it is not installed';
  const complaint = error?.message ?? String(stderr).trim().split('\n')[0];
  return printable(complaint || `bwrap ended with ${signal ?? `code ${status}`}`);
}

export function availableProtection(home: string): Protection {
  if (process.platform === 'win32') return 'none';
  return whyNoBubblewrap(home) === undefined ? 'bubblewrap' : 'limits';
}
