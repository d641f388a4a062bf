// The commands that show one battle.
import { LIMITS } from '@robotwar/core/internal/model';
import { UsageError } from '@robotwar/core/internal/support';
import { EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { commandLine } from '@robotwar/programs/internal/system';
import { openBattleSource, type BattleSourceOptions } from '../battle/battle-source.ts';
import { printBattle, type OutputOptions } from '../battle/print-battle.ts';
import { verdictOf } from '../battle/referee-report.ts';
import { SHOW_LEVELS } from '../battle/transcript.ts';
import { print, printDiagnostics } from '../io/output.ts';
import { drawSeed } from '../io/repeat.ts';
import type { GameOptions } from '../tournament/open-duel.ts';
import { findKeyboard, loadScreens } from '../tui/launch.ts';
import { wholeBetween, type CommandDefinition } from './definition.ts';
import { BATTLE_FILE, DUEL_SETTING, JSON_OPTION, LIVES, ROBOT_FILES } from './options.ts';
import { SANDBOX_BY_DEFAULT, SEED } from './options.ts';

const OUTPUTS = {
  '--show <level>': {
    help: 'Choose how much to print. "all" draws the field after every step, and "actions" only at the start and the end.',
    choices: SHOW_LEVELS,
    default: 'actions',
  },
  '--log <file>': 'Write what --show all prints to a text file.',
  '--replay <file>': 'Save the battle, so that you can run or watch it later.',
  '--trace <file>': 'Write the battle as a trace, the format that the referee command reads.',
  ...JSON_OPTION,
};

async function runFile(path: string, options: BattleSourceOptions & OutputOptions): Promise<void> {
  const { seed = drawSeed(), json } = options;
  const source = await openBattleSource(path, options);
  const { name, replay, report } = source;
  if (report && (options.replay ?? options.trace) !== undefined)
    throw new UsageError(`${name} is a trace: keep that file, which run and watch open as it is`);
  if (!(await printBattle(source, seed, options))) return;
  if (report && !json)
    await print(`\n${verdictOf(report)} More: ${commandLine(['referee', path])}\n`);
  if (replay) printDiagnostics(name, replay.warnings);
  else if (!json && options.seed === undefined)
    await print(`\nRepeat this battle: ${source.command('run', seed)}\n`);
}

/** What the program does without arguments: the menu, or without a terminal a printed battle. */
export async function menuOrDemo(): Promise<void> {
  const keyboard = findKeyboard();
  if (keyboard === undefined) return runFile(`${EXAMPLE_PREFIX}demo`, { show: 'actions' });
  await (await loadScreens()).showMenu(keyboard);
}

export const run: CommandDefinition = {
  description: 'Play one battle of a scenario, or print a saved battle.',
  arguments: BATTLE_FILE,
  options: { ...SEED, ...LIVES, ...ROBOT_FILES, ...OUTPUTS },
  examples: {
    'run battle.txt --seed 7': 'Play the same battle every time.',
    'run example:demo --show kills': 'Print only kills, upgrades, re-entries and faults.',
    'run battle.txt --log log.txt --replay battle.jsonl':
      'Save the battle as text and as a replay.',
    'run battle.txt --robot Mine.ts': 'Let the scenario use your own robot.',
  },
  action: runFile,
};

export const watch: CommandDefinition = {
  description: 'Watch a battle like a video. Without a terminal, it is printed.',
  arguments: BATTLE_FILE,
  options: { ...SEED, ...LIVES, ...ROBOT_FILES },
  examples: {
    'watch example:demo': 'Watch a short battle. Press ? to see the keys.',
    'watch battle.txt --seed 7': 'Watch the battle that run prints for this seed.',
    'watch battle.jsonl': 'Watch a saved replay.',
    'watch battle.txt --robot Mine.ts': 'Watch your own robot, with what it says and its faults.',
  },
  async action(path: string, options: BattleSourceOptions) {
    const keyboard = findKeyboard(path === '-');
    if (keyboard === undefined) return runFile(path, { ...options, show: 'actions' });
    const source = await openBattleSource(path, options);
    await (await loadScreens()).showBattle(keyboard, source, options.seed);
  },
};

type DuelOptions = GameOptions &
  OutputOptions & { readonly seed?: number; readonly watch?: boolean };

export const duel: CommandDefinition = {
  description: 'Play one game of a tournament.',
  arguments: {
    '<first>': "The entrant that acts first: a built-in type's name, a file or FILE:TYPE.",
    '<second>': 'The entrant that acts second.',
    '[others...]': 'More entrants, for a game of a melee.',
  },
  options: {
    ...SEED,
    '--watch': {
      help: 'Watch the game like a video. Without a terminal, it is printed.',
      conflicts: ['log', 'replay', 'trace', 'json'],
    },
    '--look-reach <n>': {
      help: 'A robot may look at most n cells away. A tournament with --chassis can set this limit.',
      parse: wholeBetween(0, LIMITS.offset),
    },
    ...DUEL_SETTING,
    ...SANDBOX_BY_DEFAULT,
    ...OUTPUTS,
  },
  examples: {
    'duel Mine.ts RoboCop --seed 7': 'Print what your robot does and says.',
    'duel Mine.ts RoboCop --seed 7 --watch': 'Watch that game, with what your robot draws.',
  },
  async action(first: string, second: string, others: string[], options: DuelOptions) {
    const { openDuel } = await import('../tournament/open-duel.ts');
    const source = await openDuel([first, second, ...others], options);
    const keyboard = options.watch && findKeyboard(options.arena === '-');
    if (!keyboard) return printBattle(source, options.seed ?? drawSeed(), options);
    await (await loadScreens()).showBattle(keyboard, source, options.seed);
  },
};
