import { parseScenario } from '@robotwar/core';
import { BUILT_IN_AGENTS } from '@robotwar/wumpus/internal/agents';
import { agentOf, caveOf } from '../documents/cave.ts';
import { changesUnder } from '../documents/draft.ts';
import { addBattle, addCode, addFromLink } from '../documents/link-works.ts';
import { decodeLink, type SharedBattle, type SharedCave } from '../documents/link.ts';
import type { Work } from '../documents/work.ts';
import { notices } from '../platform/notices.svelte.ts';
import { route } from '../platform/route.svelte.ts';
import { runTask } from '../workers/run-task.ts';
import { standInsFor } from './line-up.svelte.ts';
import { openText } from './open-file.ts';
import { workspace } from './workspace.svelte.ts';

const { library } = workspace;

/** A scenario has no limit on the look, so such a battle is shown as it came. */
async function watchAsItCame(shared: SharedBattle, works: readonly Work[]): Promise<void> {
  const { seed, lives, lookReach, name: title = 'Battle from a link' } = shared;
  const robots = works.map((work) => work.text);
  const names: string[] = [];
  for (const code of robots) {
    for await (const { types } of runTask('inspectRobot', code, new AbortController().signal))
      names.push(...types.map(({ name }) => name));
  }
  const options = { file: "the link's scenario", types: standInsFor(names) };
  const source = {
    scenario: parseScenario(shared.scenario, options),
    seed,
    lives,
    lookReach,
    robots,
  };
  workspace.watch({ title, codeNames: works.map(({ name }) => name), source });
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
  const agent = code ? addCode(library, 'agent', code, shared.codeNames?.[0]) : undefined;
  workspace.openAll({ agent });
  const cave = { work: addFromLink(library, content).id, rules, seed };
  if (agent && player === 'agent') workspace.enterCave(cave, { player: agentOf(agent) });
  // It waits at the start, since its game would show the cave to one who wants to play it.
  else if (player !== undefined && BUILT_IN_AGENTS.has(player))
    workspace.enterCave(cave, { player: { name: player }, cursor: 0 });
  else workspace.enterCave(cave);
}

/** Adds what a link holds to the workspace, and opens it. */
export async function followLink(link: string): Promise<void> {
  try {
    const shared = await decodeLink(link);
    if (link !== route.link) return;
    let scenario: Work | undefined;
    if (shared.kind === 'battle') scenario = await openBattle(shared);
    else if (shared.kind === 'cave') openCave(shared);
    // Older links have no name, so the exercise's title gives one.
    else if (shared.name === undefined)
      await openText('exercise', 'Exercise from a link', shared.exercise);
    else
      workspace.open(
        addFromLink(library, { kind: 'exercise', name: shared.name, text: shared.exercise }),
      );
    const changes = changesUnder(link, library, scenario);
    workspace.openAll(changes);
    const more = Object.values(changes).some(Boolean) ? ', and your changes to it are open' : '';
    notices.tell(`The link is in your workspace now${more}.`);
    // With no storage, the address is all that a reload has.
    if (library.failure) return;
  } catch (problem) {
    notices.complain(problem);
  }
  route.dropLink();
}
