import type { Command } from 'commander';
import { addBattleSource, type BattleSourceOptions } from '../battle/battle-source.ts';
import { examplesHelp } from '../io/options.ts';
import { findKeyboard, loadScreens } from '../tui/launch.ts';
import { run } from './run.ts';

async function watch(path: string, options: BattleSourceOptions): Promise<void> {
  const keyboard = findKeyboard(path === '-');
  if (keyboard === undefined) return run(path, { ...options, show: 'actions' });
  const { showBattle } = await loadScreens();
  await showBattle(keyboard, path, options);
}

export function addWatch(program: Command): void {
  const command = program
    .command('watch')
    .description('watch a battle like a video; without a terminal, print it');
  addBattleSource(command)
    .addHelpText(
      'after',
      examplesHelp({
        'watch example:demo': 'a short battle; ? lists the keys',
        'watch battle.txt --seed 7': 'the battle that run prints for this seed',
        'watch battle.jsonl': 'a saved replay',
        'watch battle.txt --robot Mine.ts': 'your own type, with what it says and its faults',
      }),
    )
    .action(watch);
}
