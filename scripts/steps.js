// The steps of the set-up, each skipped while it is up to date. They need nothing but Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const INSTALL = 'install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false';
const BUILD_INPUTS = [
  'packages',
  'apps',
  'examples',
  'scripts',
  'pnpm-lock.yaml',
  'tsconfig.base.json',
];
const GENERATED = new Set(['node_modules', 'dist', '.turbo', '__pycache__']);

function fingerprint(paths, hash = createHash('sha1')) {
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      const names = readdirSync(path).filter((name) => !GENERATED.has(name));
      fingerprint(
        names.map((name) => join(path, name)),
        hash,
      );
    } else hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash;
}

function pnpm(command) {
  // A shell, because npx is a batch file on Windows. Standard output belongs to the program.
  const { status, stdout, stderr } = spawnSync(`npx --yes ${packageManager} ${command}`, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', npm_config_global: 'false' },
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\nSet-up failed at: pnpm ${command}`);
  process.exit(1);
}

/** Does the work unless its output exists and its inputs are as they were the last time. */
function ifOutdated({ name, inputs, output }, work) {
  const stampFile = join(root, 'node_modules', `.robotwar-${name}`);
  const stamp = fingerprint(inputs.map((path) => join(root, path))).digest('hex');
  const isDone = existsSync(stampFile) && existsSync(join(root, output));
  if (isDone && readFileSync(stampFile, 'utf8') === stamp) return;
  work();
  writeFileSync(stampFile, stamp);
}

export function installAndBuild() {
  ifOutdated({ name: 'built', inputs: BUILD_INPUTS, output: bin.robotwar }, () => {
    console.error('Installing and building robotwar. The first time takes about a minute.');
    pnpm(INSTALL);
    pnpm('run build');
  });
}
