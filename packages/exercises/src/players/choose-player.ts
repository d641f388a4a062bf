import type { RobotTypes } from '@robotwar/core';
import { whyTooStrong } from '@robotwar/core/internal/contests';
import { TypeSpecs, upgradePath } from '@robotwar/core/internal/engine';
import { listed } from '@robotwar/core/internal/support';
import { buildsOn } from '@robotwar/sandbox';
import { findBuiltIn } from '../task/built-in-player.ts';
import { DEFAULT_RULES } from '../task/defaults.ts';
import type { CaveTask, Edition, RobotTask, Task, Variant } from '../task/task.ts';
import type { AgentCode, Code, RobotCode } from './code.ts';

/** The class of a file that plays. */
export interface Player {
  readonly code: Code;
  readonly name: string;
  /** The file's other classes that could play. */
  readonly others: readonly string[];
  /** The classes that it extends, nearest first. */
  readonly buildsOn: readonly string[];
  readonly variant: Variant;
  /** Why the task does not admit it, if so. */
  readonly refusal: string | null;
}

const without = (names: string[], isOut: (name: string) => boolean): string[] =>
  names.every(isOut) ? names : names.filter((name) => !isOut(name));

/** A file's robots, less its upgrades and later stages, unless it has nothing else. */
function robotsIn(types: RobotTypes, specs: TypeSpecs): string[] {
  const all = Object.keys(types);
  const laterStages = all.flatMap((name) => upgradePath(specs.named(name)).slice(1));
  const starts = without(all, (name) => laterStages.includes(specs.named(name)));
  return without(starts, (name) => specs.named(name).startsWith.some((held) => held.name === name));
}

/** Those that no other extends: the most derived first, and of equals the last. */
function mostDerivedFirst(types: RobotTypes, robots: string[]): string[] {
  const basesOf = (name: string): string[] =>
    buildsOn(types[name]!)
      .map((base) => base.replace(/^own /, ''))
      .filter((base) => robots.includes(base));
  const bases = robots.flatMap(basesOf);
  return without(robots, (name) => bases.includes(name))
    .toReversed()
    .sort((a, b) => basesOf(b).length - basesOf(a).length);
}

function whyForbidden(name: string, bases: readonly string[], task: Task): string | null {
  const base = bases.find((each) => task.forbid.includes(findBuiltIn(task.game, each) ?? ''));
  return base === undefined ? null : `${name} builds on ${base}, which this task forbids`;
}

function chooseRobot(code: RobotCode, task: RobotTask, wanted: string | undefined): Player {
  const specs = new TypeSpecs(code.types);
  const robots = robotsIn(code.types, specs);
  if (wanted !== undefined && !Object.hasOwn(code.types, wanted))
    throw new RangeError(`there is no robot ${wanted}, only ${listed(robots)}`);
  const choices = (wanted ? [wanted] : mostDerivedFirst(code.types, robots)).map((name) => {
    const variant: Edition = specs.named(name).thinks ? '2025' : 'first';
    const objection = whyTooStrong(specs.named(name), task.limits[variant]);
    const bases = buildsOn(code.types[name]!);
    return {
      ...{ code, name, variant, others: robots.filter((each) => each !== name) },
      buildsOn: bases,
      refusal: objection === undefined ? whyForbidden(name, bases, task) : `${name}: ${objection}`,
    };
  });
  return choices.find(({ refusal }) => refusal === null) ?? choices[0]!;
}

/** Its loader has chosen among the file's agents. */
function agentPlayer(code: AgentCode, task: CaveTask): Player {
  const { name = 'Agent', others = [], buildsOn = [] } = code;
  const variant = task.rules ?? code.rules ?? DEFAULT_RULES;
  return { code, name, others, buildsOn, variant, refusal: whyForbidden(name, buildsOn, task) };
}

/**
 * Chooses who plays a task. Of several robots it is the one with that name, or else the most
 * derived one that the task admits.
 */
export function choosePlayer(code: Code, task: Task, robot?: string): Player {
  if (task.game === 'robots' && 'types' in code) return chooseRobot(code, task, robot);
  if (task.game === 'wumpus' && 'agent' in code) return agentPlayer(code, task);
  throw new TypeError(`this task is for ${task.game === 'robots' ? 'a robot' : 'an agent'}`);
}
