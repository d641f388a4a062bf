import { counted, printable, shorten, UsageError } from '@robotwar/core/internal/support';
import { loadAgent } from '@robotwar/programs/internal/loading';
import { playGame, replayGame, reviewGame } from '@robotwar/wumpus';
import { canReview } from '@robotwar/wumpus/internal/analysis';
import { actionsForKeys } from '@robotwar/wumpus/internal/game';
import { printingNotes } from '../../io/notes.ts';
import { print, printJson } from '../../io/stdout.ts';
import { chooseWorld, type ChosenWorld } from '../../wumpus/choose-world.ts';
import { formatGame, gameDocument, type PlayedGame } from '../../wumpus/game-report.ts';
import { DEFAULT_AGENT, type AgentOptions, type WorldOptions } from '../../wumpus/options.ts';
import { announceSolving } from './solve.ts';

export interface RunOptions extends WorldOptions, AgentOptions {
  readonly actions?: string;
  readonly review?: boolean;
  readonly json?: boolean;
}

function playKeys(chosen: ChosenWorld, keys: string): PlayedGame {
  const actions = keys.split(/[\s,;]+/).flatMap((word) => {
    const found = actionsForKeys(word);
    if (found) return found;
    const wrong = [...word].find((key) => !actionsForKeys(key));
    throw new UsageError(
      `--actions has "${wrong}" in "${shorten(word, 30)}": the keys are ` +
        'f forward, l left, r right, g grab, s shoot and c climb',
    );
  });
  const game = replayGame(chosen.world, chosen.rules, actions);
  const unused = actions.length - game.moves.length;
  if (unused > 0) console.error(`note: the game ended with ${counted(unused, 'key')} to spare.`);
  return { chosen, game, remarks: [] };
}

function chooseCave(path: string | undefined, options: RunOptions): ChosenWorld {
  const chosen = chooseWorld(path, options);
  if (!options.review || canReview(chosen)) return chosen;
  const { width, height } = chosen.world;
  throw new UsageError(`--review needs a 4 x 4 cave, and this one is ${width} x ${height}`);
}

async function playAgent(path: string | undefined, options: RunOptions): Promise<PlayedGame> {
  const { agent: name = DEFAULT_AGENT } = options;
  const loaded = await loadAgent(name, { ...printingNotes(), sandbox: options.sandbox });
  try {
    const rules = options.rules ?? (path === undefined ? loaded.rules : undefined);
    const chosen = chooseCave(path, { ...options, rules });
    const cave = { world: chosen.world, rules: chosen.rules, seed: chosen.seed };
    const { game, remarks, fault } = playGame({ ...cave, agent: loaded.agent });
    return { chosen, game, agent: name, remarks, fault };
  } finally {
    await loaded.dispose();
  }
}

export async function run(path: string | undefined, options: RunOptions): Promise<void> {
  const played =
    options.actions === undefined
      ? await playAgent(path, options)
      : playKeys(chooseCave(path, options), options.actions);
  if (options.review) announceSolving(played.chosen.rules);
  const review = options.review ? reviewGame(played.game) : undefined;
  if (options.json) await printJson(gameDocument(played, review));
  else await print(formatGame(played, review));
  if (played.fault) {
    const when = `after ${counted(played.game.moves.length, 'move')}`;
    console.error(`warning: the agent faulted ${when}: ${printable(played.fault.message)}`);
  }
}
