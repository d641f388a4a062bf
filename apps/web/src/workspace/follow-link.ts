import { parseScenario, RoboCop } from '@robotwar/core';
import { changesUnder } from '../documents/draft.ts';
import { decodeLink, type SharedBattle, type SharedCave } from '../documents/link.ts';
import type { Work } from '../documents/work.ts';
import { notices } from '../platform/notices.svelte.ts';
import { route } from '../platform/route.svelte.ts';
import { browserStore } from '../platform/storage.ts';
import { runTask } from '../workers/run-task.ts';
import { workspace } from './workspace.svelte.ts';

const { library } = workspace;

function addCode(kind: 'robot' | 'agent', text: string): Work {
  const name = /\bexport\s+(?:default\s+)?class\s+([\p{L}\p{N}_$]+)/u.exec(text)?.[1] ?? kind;
  return library.add({ kind, name: `${name}, from a link`, text });
}

/** A scenario has no limit on the look, so such a battle is shown as it came. */
async function watchAsItCame(
  { scenario: text, seed, lives, lookReach }: SharedBattle,
  robots: string[],
): Promise<void> {
  const names: string[] = [];
  for (const code of robots) {
    for await (const { types } of runTask('inspectRobot', code, new AbortController().signal))
      names.push(...types.map(({ name }) => name));
  }
  const types = Object.fromEntries(names.map((name) => [name, RoboCop]));
  const scenario = parseScenario(text, { file: "the link's scenario", types });
  workspace.watch({
    title: 'Battle from a link',
    source: { scenario, seed, lives, lookReach, robots },
  });
}

async function openBattle(shared: SharedBattle): Promise<Work> {
  const { scenario: text, lives, seed, robot, otherRobots = [] } = shared;
  const codes = robot === undefined ? otherRobots : [robot, ...otherRobots];
  const robots = codes.map((code) => addCode('robot', code));
  const scenario = library.add({
    kind: 'scenario',
    name: 'Scenario from a link',
    text,
    lives,
    robots: robots.map(({ id }) => id),
  });
  workspace.openAll({ scenario, robot: route.screen === 'robot' ? robots.at(-1) : robots[0] });
  workspace.playSeed(seed);
  if (shared.lookReach !== undefined) await watchAsItCame(shared, [...codes]);
  return scenario;
}

async function openCave({
  world: text,
  rules,
  seed,
  agent: code,
  player,
}: SharedCave): Promise<void> {
  const [{ caveOf }, { BUILT_IN_AGENTS }] = await Promise.all([
    import('../documents/cave.ts'),
    import('@robotwar/wumpus/internal/agents'),
  ]);
  const content = { kind: 'cave', name: 'Cave from a link', text, rules } as const;
  caveOf({ rules, seed }, content);
  const agent = code === undefined ? undefined : addCode('agent', code);
  workspace.openAll({ agent });
  workspace.enterCave({ work: library.add(content).id, rules, seed });
  const builtIn =
    player !== undefined && BUILT_IN_AGENTS.has(player) ? { name: player } : undefined;
  workspace.cavePlayer =
    agent && player === 'agent' ? { name: agent.name, code, work: agent.id } : builtIn;
}

/** Adds what a link holds to the workspace, and opens it. */
export async function followLink(link: string): Promise<void> {
  try {
    const shared = await decodeLink(link);
    if (link !== route.link) return;
    let scenario: Work | undefined;
    if (shared.kind === 'battle') scenario = await openBattle(shared);
    else if (shared.kind === 'cave') await openCave(shared);
    else
      await (
        await import('./open-file.ts')
      ).openText('exercise', 'Exercise from a link', shared.exercise);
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
