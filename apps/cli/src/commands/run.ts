// The commands that show one battle.
import { LIMITS } from '@robotwar/core/internal/model';
import { UsageError } from '@robotwar/core/internal/support';
import { EXAMPLE_PREFIX } from '@robotwar/exercises/internal/examples';
import { commandLine } from '@robotwar/programs/internal/system';
import { openBattleSource, type BattleSourceOptions } from '../battle/battle-source.ts';
import { printBattle, type OutputOptions } from '../battle/print-battle.ts';
import { verdictOf } from '../battle/referee-report.ts';
import { print, printDiagnostics } from '../io/output.ts';
import { drawSeed } from '../io/repeat.ts';
import type { GameOptions } from '../tournament/open-duel.ts';
import { loadScreens } from '../tui/launch.ts';
import type { CommandDefinition } from './definition.ts';
import { wholeNumber } from './options.ts';

const BATTLE_FILE = { '<file>': 'A scenario, a replay or a trace. Use - for standard input.' };
const OUTPUTS = ['show', 'log', 'replay', 'trace', 'json'] as const;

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
  const screens = await loadScreens();
  await (screens ? screens.showMenu() : runFile(`${EXAMPLE_PREFIX}demo`, { show: 'actions' }));
}

export const run: CommandDefinition = {
  description: 'Play one battle of a scenario, or print a saved battle.',
  arguments: BATTLE_FILE,
  shared: ['robot', 'lives', 'sandbox', 'seed', ...OUTPUTS],
  examples: {
    'run battle.txt --seed 7': 'Play the same battle every time.',
    'run example:demo --show kills': 'Print only kills, upgrades, re-entries and faults.',
    'run battle.txt --log log.txt --replay battle.jsonl': 'Save it as text and as a replay.',
    'run battle.txt --robot Mine.ts': 'Let the scenario use your own robot.',
  },
  action: runFile,
};

export const watch: CommandDefinition = {
  description: 'Watch a battle like a video. Without a terminal, it is printed.',
  arguments: BATTLE_FILE,
  shared: ['robot', 'lives', 'sandbox', 'seed'],
  examples: {
    'watch example:demo': 'Watch a short battle. Press ? to see the keys.',
    'watch battle.txt --seed 7': 'Watch the battle that run prints for this seed.',
    'watch battle.jsonl': 'Watch a saved replay.',
    'watch battle.txt --robot Mine.ts': 'Watch your own robot, with what it says and its faults.',
  },
  async action(path: string, options: BattleSourceOptions) {
    const screens = await loadScreens(path === '-');
    if (!screens) return runFile(path, { ...options, show: 'actions' });
    await screens.showBattle(await openBattleSource(path, options), options.seed);
  },
};

type DuelOptions = GameOptions & OutputOptions & { seed?: number; watch?: boolean };

export const duel: CommandDefinition = {
  description: 'Play one game of a tournament.',
  arguments: {
    '<first>': "The entrant that acts first: a built-in type's name, a file or FILE:TYPE.",
    '<second>': 'The entrant that acts second.',
    '[others...]': 'More entrants, for a game of a melee.',
  },
  options: {
    '--watch': {
      help: 'Watch the game like a video. Without a terminal, it is printed.',
      conflicts: ['log', 'replay', 'trace', 'json'],
    },
    '--look-reach <n>': wholeNumber([0, LIMITS.offset], 'Let robots look at most n cells away.'),
  },
  shared: ['arena', 'lives', 'team', 'no-sandbox', 'sandbox', 'seed', ...OUTPUTS],
  examples: {
    'duel Mine.ts RoboCop --seed 7': 'Print what your robot does and says.',
    'duel Mine.ts RoboCop --seed 7 --watch': 'Watch that game, with what your robot draws.',
  },
  async action(first: string, second: string, others: string[], options: DuelOptions) {
    const { openDuel } = await import('../tournament/open-duel.ts');
    const source = await openDuel([first, second, ...others], options);
    const screens = options.watch && (await loadScreens(options.arena === '-'));
    if (screens) await screens.showBattle(source, options.seed);
    else await printBattle(source, options.seed ?? drawSeed(), options);
  },
};
