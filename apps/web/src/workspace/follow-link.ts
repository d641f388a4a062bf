import { parseScenario, RoboCop } from '@robotwar/core';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import { agentOf } from '../documents/agent-choice.ts';
import { caveOf } from '../documents/cave.ts';
import { changesUnder } from '../documents/draft.ts';
import {
  decodeLink,
  type SharedBattle,
  type SharedCave,
  type SharedExercise,
} from '../documents/link.ts';
import { addBattle, addCode, addFromLink } from '../documents/link-works.ts';
import type { Work } from '../documents/work.ts';
import { notices } from '../platform/notices.svelte.ts';
import { route } from '../platform/route.svelte.ts';
import { browserStore } from '../platform/storage.ts';
import { runTask } from '../workers/run-task.ts';
import { workspace } from './workspace.svelte.ts';

const { library } = workspace;

/** A scenario has no limit on the look, so such a battle is shown as it came. */
async function watchAsItCame(
  { scenario: text, seed, lives, lookReach, name = 'Battle from a link' }: SharedBattle,
  works: readonly Work[],
): Promise<void> {
  const robots = works.map((work) => work.text);
  const names: string[] = [];
  for (const code of robots) {
    for await (const { types } of runTask('inspectRobot', code, new AbortController().signal))
      names.push(...types.map(({ name }) => name));
  }
  const types = Object.fromEntries(names.map((name) => [name, RoboCop]));
  const scenario = parseScenario(text, { file: "the link's scenario", types });
  workspace.watch({
    title: name,
    codeNames: works.map((work) => work.name),
    source: { scenario, seed, lives, lookReach, robots },
  });
}

async function openBattle(shared: SharedBattle): Promise<Work> {
  const { scenario, robots } = addBattle(library, shared);
  const { edited = route.screen === 'robot' ? -1 : 0 } = shared;
  workspace.openAll({ scenario, robot: robots.at(edited) });
  workspace.playSeed(shared.seed);
  if (shared.lookReach !== undefined) await watchAsItCame(shared, robots);
  return scenario;
}

function openCave(shared: SharedCave): void {
  const { world: text, rules, seed, agent: code, player, name = 'Cave from a link' } = shared;
  const content = { kind: 'cave', name, text, rules } as const;
  caveOf({ rules, seed }, content);
  const agent =
    code === undefined ? undefined : addCode(library, 'agent', code, shared.codeNames?.[0]);
  workspace.openAll({ agent });
  const cave = { work: addFromLink(library, content).id, rules, seed };
  if (agent && player === 'agent') workspace.enterCave(cave, { player: agentOf(agent) });
  // It waits at the start, since its game would show the cave to one who wants to play it.
  else if (player !== undefined && BUILT_IN_AGENTS.has(player))
    workspace.enterCave(cave, { player: { name: player }, cursor: 0 });
  else workspace.enterCave(cave);
}

/** Older links have no name, so the exercise's title gives one. */
async function openExercise({ name, exercise: text }: SharedExercise): Promise<void> {
  if (name !== undefined) workspace.open(addFromLink(library, { kind: 'exercise', name, text }));
  else await (await import('./open-file.ts')).openText('exercise', 'Exercise from a link', text);
}

/** Adds what a link holds to the workspace, and opens it. */
export async function followLink(link: string): Promise<void> {
  try {
    const shared = await decodeLink(link);
    if (link !== route.link) return;
    let scenario: Work | undefined;
    if (shared.kind === 'battle') scenario = await openBattle(shared);
    else if (shared.kind === 'cave') openCave(shared);
    else await openExercise(shared);
    const changes = changesUnder(link, browserStore, library, scenario);
    workspace.openAll(changes);
    const isChanged = Object.values(changes).some(Boolean);
    notices.tell(
      `The link is in your workspace now${isChanged ? ', and your changes to it are open' : ''}.`,
    );
    // With no storage, the address is all that a reload has.
    if (workspace.storageFailure) return;
  } catch (problem) {
    notices.complain(problem);
  }
  route.dropLink();
}
