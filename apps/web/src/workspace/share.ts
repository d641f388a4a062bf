import { formatScenario } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { worldFileOf } from '@robotwar/wumpus/internal/formats';
import { caveOf } from '../documents/cave.ts';
import { LESSON_WORKS } from '../documents/lessons.ts';
import { sharedBattle } from '../documents/link-works.ts';
import { encodeLink, type Shared, type SharedBattle } from '../documents/link.ts';
import { storedReplay } from '../documents/replay-file.ts';
import { AGENT_STARTERS, ROBOT_STARTERS } from '../documents/starters.ts';
import type { Screen } from '../platform/route.svelte.ts';
import { lineUp } from './line-up.svelte.ts';
import type { ExternalBattle } from './session.ts';
import { workspace } from './workspace.svelte.ts';

/** What Share offers on a screen. */
export interface Offer {
  readonly title: string;
  /** What the link holds, in words. */
  readonly holds: string;
  /** The name of code that may go with it, and whether it does unless the user says otherwise. */
  readonly extra?: { readonly name: string; readonly isOn: boolean };
  address(withExtra: boolean): Promise<string>;
}

async function addressOf(screen: Screen, shared: Shared): Promise<string> {
  return new URL(`#${screen}&link=${await encodeLink(shared)}`, location.href).href;
}

async function externalBattle({ title, source, codeNames }: ExternalBattle): Promise<SharedBattle> {
  if (!('replay' in source)) {
    const robots = source.robots.map((text, at) => ({ text, name: codeNames?.[at] ?? 'Robot' }));
    return sharedBattle({ name: title, text: formatScenario(source.scenario) }, source, robots);
  }
  const { scenario, seed, rules, isTrace } = (await storedReplay(source.replay)).header;
  if (isTrace)
    throw new Error('Another simulator played this, so no link can repeat it. Send the file.');
  if (!scenario.robots.every(({ type }) => Object.hasOwn(BUILT_IN_TYPES, type))) {
    throw new Error("A replay holds no robot's code, so no link can repeat it. Send the file.");
  }
  return sharedBattle({ name: title, text: formatScenario(scenario) }, { seed, ...rules }, []);
}

function battleOffer(screen: Screen): Offer {
  const { battle, seed } = workspace.session;
  if (battle && screen === 'battle') {
    const holds = `“${battle.title}” as you see it, with the code that plays in it`;
    const address = async () => addressOf('battle', await externalBattle(battle));
    return { title: 'Share this battle', holds, address };
  }
  const { scenario, lives, setup } = lineUp;
  // While the scenario cannot be read, any of its robots may be needed, and so may the open one.
  const playing = setup ? lineUp.used : lineUp.attached;
  const open = workspace.openIn('robot', ROBOT_STARTERS);
  const isWanted = screen === 'robot' || playing.includes(open) || (!setup && !open.isBuiltIn);
  const shared = sharedBattle(scenario, { seed, lives }, playing, isWanted ? open : undefined);
  return {
    title: screen === 'robot' ? 'Share this robot' : 'Share this battle',
    holds: `the scenario “${scenario.name}” with its seed and lives${shared.codeNames!.map((name) => `, and the code of “${name}”`).join('')}`,
    address: () => addressOf(screen === 'classes' ? 'battle' : screen, shared),
  };
}

function caveOffer(screen: Screen): Offer {
  const { cave, game } = workspace.session;
  const { player } = game;
  const work = workspace.find(cave.work);
  const edited = workspace.openIn('agent', AGENT_STARTERS);
  const isPlaying = player?.code !== undefined;
  // The game on show may be an earlier version's. A link has the code as it is now.
  const agent = isPlaying
    ? (workspace.find(player.work) ?? { name: player.name, text: player.code })
    : edited;
  const isOn = isPlaying || screen === 'agent';
  return {
    title: 'Share this cave',
    holds: `${work ? `the cave “${work.name}”` : 'this cave'} and its rules`,
    extra: isOn || !edited.isBuiltIn ? { name: agent.name, isOn } : undefined,
    async address(withAgent) {
      const { world, rules, seed } = caveOf(cave, work);
      const text = worldFileOf(world, rules);
      const shared = { kind: 'cave', world: text, rules, seed, name: work?.name } as const;
      const builtIn = isPlaying ? undefined : player?.name;
      if (!withAgent) return addressOf('wumpus', { ...shared, player: builtIn });
      const code = { agent: agent.text, codeNames: [agent.name] };
      return addressOf(screen, { ...shared, ...code, player: isPlaying ? 'agent' : builtIn });
    },
  };
}

export function offerOn(screen: Screen): Offer {
  if (screen === 'wumpus' || screen === 'agent') return caveOffer(screen);
  if (screen !== 'lessons') return battleOffer(screen);
  const { name, text } = workspace.openIn('exercise', LESSON_WORKS);
  return {
    title: 'Share this exercise',
    holds: `the exercise “${name}”, and none of your own code`,
    address: () => addressOf('lessons', { kind: 'exercise', exercise: text, name }),
  };
}
