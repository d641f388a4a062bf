import { DEFAULT_LIVES } from '@robotwar/core/internal/model';
import { inputError } from '@robotwar/core/internal/support';
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { batchSeed, type BatchOptions } from '../batch/batch.ts';
import { runBatch } from '../batch/run-batch.ts';
import { openBattleSource, type BattleSourceOptions } from '../battle/battle-source.ts';
import { oddsBatch } from '../battle/odds-batch.ts';
import { noteLastingVariables } from '../io/notes.ts';
import type { CommandDefinition } from './definition.ts';
import { BATCH_OPTIONS, wholeNumber } from './options.ts';

export const odds: CommandDefinition = {
  description: "Play many battles, and show each robot's chance to win.",
  arguments: { '<file>': 'A scenario. Use - for standard input.' },
  options: { '--battles <n>': { ...wholeNumber([1, 1e9], 'Play n battles.'), default: 1000 } },
  shared: ['robot', 'lives', 'sandbox', ...BATCH_OPTIONS],
  examples: {
    'odds battle.txt': 'Estimate the chances from 1,000 battles.',
    'odds battle.txt --battles 100000 --seed 1': 'Get a more exact result, the same every time.',
  },
  async action(path: string, options: BattleSourceOptions & BatchOptions & { battles: number }) {
    const { battles: total, lives = DEFAULT_LIVES, robot = [], sandbox = false } = options;
    const { name, inputs, scenario, robots } = await openBattleSource(path, { robot, sandbox });
    if (!robots) throw inputError(name, 'this is a replay of one battle', 'odds needs a scenario');
    await robots.dispose();
    if (!sandbox) await noteLastingVariables(robots.sources);
    const code = fingerprintOf([...robots.sources.values()]);
    const batch = oddsBatch({ scenario, seed: batchSeed(options), lives, sandbox, code });
    await runBatch(batch, { local: robot, total, inputs }, options);
  },
};
