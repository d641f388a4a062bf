// Loads files of a test's own writing, and plays them.
import { join } from 'node:path';
import { Battle, parseScenario } from '@robotwar/core';
import { loadAgent, loadRobots, mayHoldPlayer } from '@robotwar/programs/internal/loading';
import { playGame, type World } from '@robotwar/wumpus';
import { onTestFinished } from 'vitest';
import { folderWith } from '../../../test/folders.ts';

export type Files = Record<string, string | Uint8Array>;

/** The gold is one step ahead. */
const WORLD: World = {
  width: 4,
  height: 4,
  wumpus: { x: 3, y: 3 },
  gold: { x: 1, y: 0 },
  pits: [],
};

/** The path of the first file, in a folder that holds them all. */
export const firstOf = (files: Files) => join(folderWith(files), Object.keys(files)[0]!);

async function agentAt(path: string) {
  const loaded = await loadAgent(path, {});
  onTestFinished(() => loaded.dispose());
  return loaded;
}

export async function gameAt(path: string) {
  const { agent, rules, name, buildsOn } = await agentAt(path);
  const { game, fault, remarks } = playGame({ world: WORLD, rules, agent, seed: 1 });
  const said = remarks.map(({ text }) => text);
  return { score: game.score, fault: fault?.message, said, name, buildsOn };
}

/** One game of the first file, which the marker would try. */
export async function gameOf(files: Files) {
  const path = firstOf(files);
  if (!(await mayHoldPlayer(path, 'wumpus'))) throw new Error(`${path} would not be tried`);
  return gameAt(path);
}

/** What loading the first file as an agent throws. */
export const refusalOf = (files: Files) =>
  agentAt(firstOf(files)).then(
    () => new Error('it has loaded'),
    (error: Error) => error,
  );

export async function robotsOf(files: Files) {
  const path = firstOf(files);
  if (!(await mayHoldPlayer(path, 'robots'))) throw new Error(`${path} would not be tried`);
  const loaded = await loadRobots([path], {});
  onTestFinished(() => loaded.dispose());
  return loaded;
}

export async function eventsOf(robots: Awaited<ReturnType<typeof robotsOf>>, text: string) {
  const { types } = robots;
  const scenario = parseScenario(text, { types });
  await robots.prepare(scenario);
  return [...new Battle(scenario, { seed: 1, types, lives: 9 }).events()];
}
