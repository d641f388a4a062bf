import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { folderWith } from '../../../../test/folders.ts';
import { needBubblewrap } from '../../../../test/needs.ts';

/** Those of ours that bubblewrap knew before version 0.7. */
const OLD_OPTIONS = `unshare-all cap-drop die-with-parent new-session proc dev tmpfs symlink ro-bind
  bind remount-ro chdir version`.split(/\s+/);

/** The module, on a machine whose `bwrap` is this script. */
function withBwrap(script: string) {
  const folder = folderWith({ bwrap: `#!/bin/sh\n${script}` });
  chmodSync(join(folder, 'bwrap'), 0o755);
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
  vi.resetModules();
  return import('./confinement.ts');
}

afterEach(() => void vi.unstubAllEnvs());

describe.runIf(process.platform === 'linux')('bubblewrap', () => {
  const passOn = 'exec "$(PATH=${PATH#*:} command -v bwrap)" "$@"';
  const old = `for word; do case $word in
    ${OLD_OPTIONS.map((option) => `--${option}`).join('|')}) ;;
    --*) echo "bwrap: Unknown option $word" >&2; exit 1;;
  esac; done`;

  test.for([
    ['0.6.1', `${old}\n${passOn}`],
    ['this machine', passOn],
  ])('of %s confines a program', async ([version, script], context) => {
    needBubblewrap(context);
    const { confined, whyNoBubblewrap } = await withBwrap(script!);
    const home = folderWith({ mine: 'own' });
    const other = join(folderWith({ theirs: 'hidden' }), 'theirs');
    expect(whyNoBubblewrap(home)).toBeUndefined();
    const launch = { command: `cat mine ${other}`, cwd: home };
    const { command, args, env } = confined(launch, {
      protection: 'bubblewrap',
      home,
      secrets: [],
    });
    expect(spawnSync(command, args!, { env, encoding: 'utf8' }).stdout).toBe('own');
    const knowsSize =
      version !== '0.6.1' && String(spawnSync('bwrap', ['--help']).stdout).includes('--size');
    expect(args!.includes('--size')).toBe(knowsSize);
  });

  test('that fails is quoted', async () => {
    const complaint = 'bwrap: setting up uid map: Permission denied';
    const { availableProtection, whyNoBubblewrap } = await withBwrap(
      `echo "${complaint}" >&2; exit 1`,
    );
    const home = folderWith();
    expect([availableProtection(home), whyNoBubblewrap(home)]).toEqual(['limits', complaint]);
  });

  test('that is missing is named', async () => {
    const { whyNoBubblewrap } = await withBwrap('');
    vi.stubEnv('PATH', folderWith());
    expect(whyNoBubblewrap(folderWith())).toBe('it is not installed');
  });
});
