// The commands that show one game.
import { counted, shorten, UsageError } from '@robotwar/core/internal/support';
import { playGame, replayGame, reviewGame } from '@robotwar/wumpus';
import { canReview } from '@robotwar/wumpus/internal/analysis';
import { actionsForKeys } from '@robotwar/wumpus/internal/game';
import { printMessage, printResult, type JsonOption } from '../../io/output.ts';
import { loadScreens } from '../../tui/launch.ts';
import { chooseCave, DEFAULT_AGENT, openCave } from '../../wumpus/cave.ts';
import type { Cave, CaveOptions } from '../../wumpus/cave.ts';
import { formatGame, gameDocument, type PlayedGame } from '../../wumpus/game-report.ts';
import { playPiped } from '../../wumpus/play-piped.ts';
import type { CommandDefinition } from '../definition.ts';
import { announceSolving } from './solve.ts';

type RunOptions = CaveOptions & JsonOption & { actions?: string; review?: boolean };

const KEYS = 'f (forward), l (left), r (right), g (grab), s (shoot) and c (climb)';
const WORLD_FILE = { '[file]': 'A world file, or - for standard input. Otherwise it is random.' };

function playKeys(cave: Cave, keys: string): Omit<PlayedGame, 'cave'> {
  const actions = keys.split(/[\s,;]+/).flatMap((word) => {
    const found = actionsForKeys(word);
    if (found) return found;
    const wrong = `"${[...word].find((key) => !actionsForKeys(key))}" in "${shorten(word, 30)}"`;
    throw new UsageError(`--actions has ${wrong}, but the keys are ${KEYS}`);
  });
  const game = replayGame(cave.world, cave.rules, actions);
  const unused = actions.length - game.moves.length;
  if (unused > 0) printMessage(`note: the game ended with ${counted(unused, 'key')} unused.`);
  return { game, remarks: [] };
}

async function printGame(path: string | undefined, options: RunOptions): Promise<void> {
  const { actions, agent = actions === undefined ? DEFAULT_AGENT : undefined } = options;
  const { cave, loaded } = await openCave(path, { ...options, agent });
  const { world, rules, seed } = cave;
  let played: PlayedGame;
  try {
    const size = `${world.width} x ${world.height}`;
    if (options.review && !canReview(cave))
      throw new UsageError(`--review needs a 4 x 4 cave, and this one is ${size}`);
    const { game, remarks, fault } = loaded
      ? playGame({ world, rules, seed, agent: loaded.agent })
      : playKeys(cave, actions!);
    played = { cave, game, agent, remarks, fault };
  } finally {
    await loaded?.dispose();
  }
  if (options.review) announceSolving(rules);
  const review = options.review ? reviewGame(played.game) : undefined;
  await printResult(options, gameDocument(played, review), () => formatGame(played, review));
  const when = `after ${counted(played.game.moves.length, 'move')}`;
  if (played.fault) printMessage(`warning: the agent faulted ${when}: ${played.fault.message}`);
}

export const play: CommandDefinition = {
  description: 'Explore a cave yourself, or watch an agent do it.',
  arguments: WORLD_FILE,
  options: { '--agent <name>': 'Watch this agent play: best, cautious, random or a file.' },
  shared: ['rules', 'size', 'cave', 'sandbox', 'seed'],
  examples: {
    'wumpus play': 'Play the course game in a random cave.',
    'wumpus play cave.txt < keys.txt': 'Read the keys 1 forward, 2 left, 3 right, 4 shoot.',
  },
  async action(path: string | undefined, options: CaveOptions) {
    const screens = await loadScreens(path === '-');
    if (screens) return screens.showCave(await openCave(path, options), options);
    if (options.agent !== undefined) return printGame(path, options);
    if (path === '-')
      throw new UsageError('play reads its keys from standard input, so the world must be a file');
    await playPiped(chooseCave(path, options));
  },
};

export const run: CommandDefinition = {
  description: 'Print one game, move by move.',
  arguments: WORLD_FILE,
  options: {
    '--agent <name>': 'Let this agent play: best (the default), cautious, random or a file.',
    '--actions <keys>': {
      help: `Play these moves instead. The keys are ${KEYS}.`,
      conflicts: ['agent'],
    },
    '--review': 'Compare each move with perfect play. The cave must be 4 x 4.',
  },
  shared: ['rules', 'size', 'cave', 'sandbox', 'seed', 'json'],
  examples: {
    'wumpus run --rules uci --seed 7': 'Print how the best agent plays a random cave, and why.',
    'wumpus run cave.txt --actions ffrf --review': 'Show what each of your moves cost.',
  },
  action: printGame,
};
