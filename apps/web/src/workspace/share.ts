import { readReplay } from '@robotwar/core';
import { formatScenario } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { fragmentOf } from '../platform/route.svelte.ts';
import { encodeLink, type Shared, type SharedBattle, type SharedCave } from '../documents/link.ts';
import { workspace } from './workspace.svelte.ts';

function battle(): SharedBattle {
  const { externalBattle, seed, draft } = workspace;
  const own = {
    kind: 'battle',
    scenario: draft.scenario,
    seed,
    lives: draft.lives,
    robot: draft.robot,
  } as const;
  if (externalBattle === undefined) return own;
  const { source } = externalBattle;
  if (!('text' in source)) {
    return {
      ...own,
      scenario: formatScenario(source.scenario),
      seed: source.seed,
      lives: source.lives,
      robot: source.code,
    };
  }
  const { header } = readReplay(source.text);
  if (!header.scenario.robots.every(({ type }) => Object.hasOwn(BUILT_IN_TYPES, type))) {
    throw new Error("A replay holds no robot's code, so no link can repeat it. Send the file.");
  }
  if (header.rules.lookReach !== undefined) {
    throw new Error("This replay limits the look's reach, which a link cannot. Send the file.");
  }
  const scenario = formatScenario(header.scenario);
  return { kind: 'battle', scenario, seed: header.seed, lives: header.rules.lives };
}

async function cave(): Promise<SharedCave> {
  const { randomCave } = await import('../documents/cave.ts');
  const { worldFileOf } = await import('@robotwar/wumpus/internal/formats');
  const cave = (workspace.cave ??= randomCave('course'));
  const { rules, seed } = cave;
  return {
    kind: 'cave',
    world: worldFileOf(cave.world, rules),
    rules,
    seed,
    agent: workspace.draft.agent,
  };
}

/** The address that opens the current battle or cave. */
export async function shareAddress(kind: Shared['kind']): Promise<string> {
  const link = await encodeLink(kind === 'cave' ? await cave() : battle());
  return new URL(fragmentOf(kind === 'cave' ? 'wumpus' : 'battle', link), location.href).href;
}
