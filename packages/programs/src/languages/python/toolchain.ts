import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';
import type { Entry, Role, Runnable } from '../../process/launch.ts';
import { kitPath, textOf } from '../build/sources.ts';
import { missingTool } from '../build/tools.ts';

/**
 * Asks each candidate, since Windows has a `python` that only opens its store. `python` comes first:
 * a virtual environment on Windows has no `python3`.
 */
function findPython(path: string): string {
  const chosen = process.env.ROBOTWAR_PYTHON;
  // Workers inherit the answer.
  const key = `python ${chosen}`;
  const known = getEnvironmentData(key) as string | undefined;
  if (known !== undefined) return known;
  const probe = 'import sys; assert sys.version_info >= (3, 8); print(sys.executable)';
  const env = { ...process.env, PYTHONIOENCODING: 'utf-8' };
  for (const name of chosen ? [chosen] : ['python', 'python3', 'py']) {
    const options = { env, encoding: 'utf8', timeout: 30_000, windowsHide: true } as const;
    const { status, stdout } = spawnSync(name, ['-c', probe], options);
    if (status !== 0) continue;
    // The interpreter itself starts sooner than a version manager's script for it.
    const python = chosen && /[\\/]/.test(chosen) ? resolve(chosen) : stdout.trim();
    setEnvironmentData(key, python);
    return python;
  }
  const hint = chosen
    ? `ROBOTWAR_PYTHON is ${chosen}`
    : 'install it, or set ROBOTWAR_PYTHON to where it is';
  throw missingTool(path, 'Python 3.8 or later', hint);
}

export function prepare({ path, role, className }: Entry): Runnable {
  return {
    command: findPython(path),
    reads: [kitPath('python')],
    args: [kitPath(`python/robotwar_${role}.py`), resolve(path), className ?? ''],
    // Without a fixed hash seed, the order of a set of strings differs from run to run.
    env: { PYTHONHASHSEED: '0', PYTHONDONTWRITEBYTECODE: '1' },
  };
}

const COMMENT_OR_STRING = /#.*|("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2/g;
const HEIR = /\bclass\s+[^\s(:]+\s*\((?!\s*(object\s*)?\))/;
const AGENT_METHOD = /\bdef\s+(getAction|Process)\b|\b(getAction|Process)\s*=|\bPyAgent_Process\b/;

/** It reads tokens only, so a file with a syntax error, or in Python 2, is judged like any other. */
export function mayHoldPlayer(path: string, role: Role): boolean {
  const code = textOf(path).replace(COMMENT_OR_STRING, ' ');
  return HEIR.test(code) || (role === 'agent' && AGENT_METHOD.test(code));
}
