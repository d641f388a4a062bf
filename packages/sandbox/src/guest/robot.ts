import * as core from '@robotwar/core';
import { checkFields, TypeSpecs, type Hooks, type TypeSpec } from '@robotwar/core/internal/engine';
import { LIMITS } from '@robotwar/core/internal/model';
import { lendControls } from '@robotwar/core/internal/robot';
import { robotApi } from '@robotwar/core/internal/robots';
import { exportedRobots } from '../program/exported-robots.ts';
import { running } from '../program/surroundings.ts';
import { Order, Request, Slot } from '../protocol/mailbox.ts';
import { beginTurn, controls, hostWalls, tellText } from './controls.ts';
import { mailbox, serve } from './guest.ts';

/** Set by build/embed.ts. Without it, the bundler leaves the rest of the library out. */
declare const WHOLE_LIBRARY: boolean;

const specs = new Map<string, TypeSpec>();
let routine: TypeSpec['routine'];
const budget = { has: (part: number): boolean => (mailbox[Slot.budget]! & part) !== 0 };

function build({ type: name, hasWalls, ...facts }: { type: string; hasWalls: boolean }): void {
  const spec = specs.get(name)!;
  const { type, thinks, range, volley } = spec;
  routine = spec.routine;
  Object.assign(controls, facts, {
    robot: undefined,
    fixedRange: thinks ? undefined : range,
    volley,
    walls: hasWalls ? hostWalls : undefined,
  });
  lendControls(controls);
  running.speaker = { random: controls.random, say: (text) => tellText(Request.print, text) };
  controls.robot = new type();
  checkFields(controls.robot);
}

/** Only a name can be right, and only a name is sure to travel. */
function choose(offered: string[]): string | null {
  const chosen: unknown = (controls.robot as core.ThinkingRobot).chooseUpgrade(offered);
  return typeof chosen === 'string' ? chosen.slice(0, LIMITS.nameLength) : null;
}

serve({
  libraries: { '@robotwar/core': WHOLE_LIBRARY ? core : robotApi },
  load(classes) {
    const { described } = exportedRobots(classes);
    for (const [type, { name }] of described) specs.set(name, new TypeSpecs().of(type, name));
    return [...described.values()];
  },
  obey(order, facts) {
    if (mailbox[Slot.step] !== controls.step) beginTurn();
    if (order === Order.turn) return routine(controls.robot as Hooks, budget);
    return order === Order.choose ? choose(facts) : build(facts);
  },
});
