import { formatScenario } from '@robotwar/core/internal/model';
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';
import { encodeLink, type Shared, type SharedBattle, type SharedCave } from '../documents/link.ts';
import { storedReplay } from '../documents/replay-file.ts';
import { AGENT_STARTERS, ROBOT_STARTERS } from '../documents/starters.ts';
import { fragmentOf, type Screen } from '../platform/route.svelte.ts';
import type { BattleSource } from '../workers/battle-source.ts';
import type { BattleSetup } from '../workers/robot-tasks.ts';
import { lineUp } from './line-up.svelte.ts';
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
  return new URL(fragmentOf(screen, await encodeLink(shared)), location.href).href;
}

function battleOf(
  scenario: string,
  { seed, lives, lookReach, robots }: Omit<BattleSetup, 'scenario'>,
): SharedBattle {
  const [robot, ...others] = robots;
  return {
    kind: 'battle',
    scenario,
    seed,
    lives,
    lookReach,
    robot,
    otherRobots: others.length > 0 ? others : undefined,
  };
}

async function externalBattle(source: BattleSource): Promise<SharedBattle> {
  if (!('replay' in source)) return battleOf(formatScenario(source.scenario), source);
  const { scenario, seed, rules } = (await storedReplay(source.replay)).header;
  if (!scenario.robots.every(({ type }) => Object.hasOwn(BUILT_IN_TYPES, type))) {
    throw new Error("A replay holds no robot's code, so no link can repeat it. Send the file.");
  }
  return battleOf(formatScenario(scenario), { seed, ...rules, robots: [] });
}

function battleOffer(screen: Screen): Offer {
  const { battle, seed } = workspace.session;
  if (battle && screen === 'battle') {
    const holds = `“${battle.title}” as you see it, with the code that plays in it`;
    return {
      title: 'Share this battle',
      holds,
      address: async () => addressOf('battle', await externalBattle(battle.source)),
    };
  }
  const { scenario, lives, report, used } = lineUp;
  // While the scenario cannot be read, any of them may be needed.
  const needed = report.scenario && !lineUp.isPending ? used : lineUp.robots;
  const edited = screen === 'robot' ? [workspace.openIn('robot', ROBOT_STARTERS)] : [];
  const works = [...new Set([...needed, ...edited])];
  const shared = battleOf(scenario.text, { seed, lives, robots: works.map(({ text }) => text) });
  return {
    title: screen === 'robot' ? 'Share this robot' : 'Share this battle',
    holds: `the scenario “${scenario.name}” with its seed and lives${works.map(({ name }) => `, and the code of “${name}”`).join('')}`,
    address: () => addressOf(screen === 'classes' ? 'battle' : screen, shared),
  };
}

function caveOffer(screen: Screen): Offer {
  const { session, cavePlayer: player } = workspace;
  const work = workspace.find(session.cave.work);
  const edited = workspace.openIn('agent', AGENT_STARTERS);
  const isPlaying = player?.code !== undefined;
  const agent = isPlaying ? player : { name: edited.name, code: edited.text };
  return {
    title: 'Share this cave',
    holds: `${work ? `the cave “${work.name}”` : 'this cave'} and its rules`,
    extra: isPlaying || !edited.isBuiltIn ? { name: agent.name, isOn: isPlaying } : undefined,
    async address(withAgent) {
      const [{ caveOf }, { worldFileOf }] = await Promise.all([
        import('../documents/cave.ts'),
        import('@robotwar/wumpus/internal/formats'),
      ]);
      const { world, rules, seed } = caveOf(session.cave, work);
      const shared: SharedCave = {
        ...{ kind: 'cave', world: worldFileOf(world, rules), rules, seed },
        agent: withAgent ? agent.code : undefined,
        player: isPlaying ? (withAgent ? 'agent' : undefined) : player?.name,
      };
      return addressOf(withAgent ? screen : 'wumpus', shared);
    },
  };
}

async function exerciseOffer(): Promise<Offer> {
  const { LESSON_WORKS } = await import('../documents/lessons.ts');
  const { name, text } = workspace.openIn('exercise', LESSON_WORKS);
  const holds = `the exercise “${name}”, and none of your own code`;
  return {
    title: 'Share this exercise',
    holds,
    address: () => addressOf('lessons', { kind: 'exercise', exercise: text }),
  };
}

export async function offerOn(screen: Screen): Promise<Offer> {
  if (screen === 'lessons') return exerciseOffer();
  return screen === 'wumpus' || screen === 'agent' ? caveOffer(screen) : battleOffer(screen);
}
