// The program in a real pseudo-terminal, under a real shell.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../../test/folders.ts';
import { PROGRAM, ROOT } from './program.ts';
import { PATIENCE } from './tui-terminal.ts';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
const MISSING = 'needs tmux: apt install tmux, or brew install tmux';
let servers = 0;

beforeEach(({ skip }) => {
  if (hasTmux) return;
  if (process.env.ROBOTWAR_NO_SKIP) throw new Error(`This test ${MISSING}`);
  console.warn(`Skipped: the test in a real terminal ${MISSING}`);
  skip(MISSING);
});

// The shell leaves lines in the scrollback, runs the command, and checks the terminal's settings.
const scriptFor = (command: string) => `
  robotwar() { sh -c 'echo $$ > pid; exec "$@"' - "$NODE" "$PROGRAM" "$@"; }
  seq -f 'earlier %g' 60
  before=$(stty -g)
  ${command}
  status=$?
  [ "$before" = "$(stty -g)" ] && settings=same || settings=changed
  echo "status $status, settings $settings"
  read done`;

function runInTmux(command: string, files: Record<string, string> = {}) {
  const cwd = folderWith({ ...files, 'script.sh': scriptFor(command) });
  const server = `robotwar-test-${process.pid}-${servers++}`;
  const env = { ...process.env, NODE: process.execPath, PROGRAM, ROOT };
  const tmux = (...words: string[]) =>
    spawnSync('tmux', ['-u', '-L', server, '-f', '/dev/null', ...words], { cwd, env }).stdout + '';
  onTestFinished(() => void tmux('kill-server'));
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh script.sh');
  const shows = (wanted: string | RegExp) =>
    vi.waitFor(() => expect(tmux('capture-pane', '-p')).toMatch(wanted), {
      ...PATIENCE,
      interval: 100,
    });
  return {
    tmux,
    shows,
    signal: (name: string) => process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), name),
    /** Expects the terminal to be as it was, and returns what the command left on it. */
    async isRestored(status: number) {
      await shows(/status \d+, settings/);
      const lines = tmux('capture-pane', '-p', '-J', '-S', '-').trim().split(/ *\n/);
      expect(lines.slice(0, 60)).toEqual(Array.from({ length: 60 }, (_, n) => `earlier ${n + 1}`));
      expect(lines.at(-1)).toBe(`status ${status}, settings same`);
      const modes = tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}');
      expect(modes.trim()).toBe('0 1 1');
      return lines.slice(60, -1).join('\n');
    },
  };
}

test('from the menu to a battle, through a resize and out again', async () => {
  const { tmux, shows, isRestored } = runInTmux('robotwar');
  await shows('Wumpus World');
  tmux('send-keys', 'Enter');
  await shows(/Playing.*step +[1-9]/);
  tmux('resize-window', '-x', '50', '-y', '15');
  await shows(/^ Robot War.*seed \d+\n╭.{48}╮\n[^]*q menu/);
  tmux('resize-window', '-x', '80', '-y', '24', ';', 'send-keys', 'End');
  await shows('Standings');
  tmux('send-keys', 'q');
  await shows('Wumpus World');
  tmux('send-keys', 'q');
  expect(await isRestored(0)).toBe('');
});

test('a piped scenario leaves the keys working, and Ctrl-C restores the terminal', async () => {
  const command = 'robotwar watch - < "$ROOT/examples/scenarios/demo.txt"';
  const { tmux, shows, isRestored } = runInTmux(command);
  await shows('Playing');
  tmux('send-keys', 'Space');
  await shows('Paused');
  tmux('send-keys', 'C-c');
  expect(await isRestored(130)).toBe('');
});

test.each([
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%s restores the terminal', async (name, status) => {
  const { shows, signal, isRestored } = runInTmux('robotwar watch example:demo');
  await shows('Playing');
  signal(name);
  expect(await isRestored(status)).toBe('');
});

test("an error restores the terminal, and what a robot's code printed comes after", async () => {
  const robot = `
    import { SeeingRobot } from '@robotwar/core';
    export class Rogue extends SeeingRobot {
      onLook() {
        if (this.step !== 1) return;
        globalThis.process.stdout.write('thinking\\n');
        globalThis.setTimeout(() => { throw new Error('a late surprise'); }, 300);
      }
    }`;
  const { isRestored } = runInTmux('robotwar watch rogue.txt --robot Rogue.ts', {
    'Rogue.ts': robot,
    'rogue.txt': 'M by N : 9 9\nsteps: 9\nRogue R 0 0\nMadbot M 5 5\n',
  });
  expect(await isRestored(1)).toBe('thinking\nerror: a late surprise');
});

test('Ctrl-C is obeyed while a robot loops', async () => {
  // With a day to answer in, only the key can end it.
  const { tmux, shows, isRestored } = runInTmux(
    'trap : INT; ROBOTWAR_TIMEOUT=86400 robotwar watch a.txt --robot Stuck.ts',
    {
      'Stuck.ts': `import { Madbot } from '@robotwar/core';
        import { writeSync } from 'node:fs';
        export class Stuck extends Madbot { onFire() {
          for (const began = Date.now(); Date.now() < began + 500; );
          writeSync(1, '\\x1b[Hlooping');
          while (true);
        } }`,
      'a.txt': 'M by N : 9 9\nsteps: 9\nStuck S 0 0\nMadbot M 5 5\n',
    },
  );
  await shows('looping');
  tmux('send-keys', 'C-c');
  await isRestored(130);
});

test('Ctrl-Z gives the shell its terminal, and fg brings the screen back', async () => {
  const { tmux, shows } = runInTmux('PS1="ready> " sh -i');
  await shows('ready>');
  tmux('send-keys', '"$NODE" "$PROGRAM" wumpus play', 'Enter');
  await shows('facing up');
  tmux('send-keys', 'C-z');
  await shows(/earlier 60[^]*Stopped/);
  tmux('send-keys', 'fg', 'Enter');
  await shows('facing up');
  tmux('send-keys', 'Left');
  await shows('facing left');
});
