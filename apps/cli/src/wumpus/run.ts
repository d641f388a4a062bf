import { counted, printable, shorten } from '@robotwar/core/internal';
import { playGame, replayGame, reviewGame } from '@robotwar/wumpus';
import { actionsForKeys, canReview } from '@robotwar/wumpus/internal';
import { UsageError } from '../io/errors.ts';
import { print, printJson } from '../io/stdout.ts';
import { chooseWorld, type ChosenWorld } from './choose-world.ts';
import { formatGame, gameDocument, type PlayedGame } from './game-report.ts';
import { loadAgent } from './load-agent.ts';
import { DEFAULT_AGENT, type AgentOptions, type WorldOptions } from './options.ts';
import { announceSolving } from './solve.ts';

export interface RunOptions extends WorldOptions, AgentOptions {
  readonly actions?: string;
  readonly review?: boolean;
  readonly json?: boolean;
}

function playKeys({ world, rules }: ChosenWorld, keys: string): PlayedGame {
  const actions = keys.split(/[\s,;]+/).flatMap((word) => {
    const found = actionsForKeys(word);
    if (found) return found;
    const wrong = [...word].find((key) => !actionsForKeys(key));
    throw new UsageError(
      `--actions has "${wrong}" in "${shorten(word, 30)}": the keys are ` +
        'f forward, l left, r right, g grab, s shoot and c climb',
    );
  });
  const game = replayGame(world, rules, actions);
  const unused = actions.length - game.moves.length;
  if (unused > 0) console.error(`note: the game ended with ${counted(unused, 'key')} to spare.`);
  return { game, remarks: [] };
}

async function playAgent(chosen: ChosenWorld, options: AgentOptions): Promise<PlayedGame> {
  const { agent: name = DEFAULT_AGENT } = options;
  const loaded = await loadAgent(name, options);
  try {
    const { game, remarks, fault } = playGame({ ...chosen, agent: loaded.agent });
    return { game, agent: name, remarks, fault };
  } finally {
    await loaded.dispose();
  }
}

export async function run(path: string | undefined, options: RunOptions): Promise<void> {
  const chosen = chooseWorld(path, options);
  if (options.review && !canReview(chosen)) {
    const { width, height } = chosen.world;
    throw new UsageError(`--review needs a 4 x 4 cave, and this one is ${width} x ${height}`);
  }
  const { actions } = options;
  const played =
    actions === undefined ? await playAgent(chosen, options) : playKeys(chosen, actions);
  if (options.review) announceSolving(chosen.rules);
  const review = options.review ? reviewGame(played.game) : undefined;
  if (options.json) await printJson(gameDocument(chosen, played, review));
  else await print(formatGame(chosen, played, review));
  if (played.fault) {
    const when = `after ${counted(played.game.moves.length, 'move')}`;
    console.error(`warning: the agent faulted ${when}: ${printable(played.fault.message)}`);
  }
}
