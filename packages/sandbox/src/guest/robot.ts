import * as core from '@robotwar/core';
import { checkFields, HOOKS, type Hooks } from '@robotwar/core/internal/engine';
import { LIMITS } from '@robotwar/core/internal/model';
import {
  unpackView,
  NOTHING_SEEN,
  lendControls,
  type Controls,
} from '@robotwar/core/internal/robot';
import { shorten } from '@robotwar/core/internal/support';
import { exportedRobots } from '../exported-robots.ts';
import { collectStream, KINDS, Order, postStream, Request, Slot } from '../mailbox.ts';
import { running } from '../surroundings.ts';
import { askHost, mailbox, serve } from './guest.ts';

const kindOf = (value: unknown): number => KINDS.findIndex((kind) => typeof kind === typeof value);

function request(subject: number, dx: number, dy: number): void {
  mailbox[Slot.subject] = subject;
  mailbox[Slot.dxKind] = typeof dx === 'number' ? ((mailbox[Slot.dx] = dx), 0) : kindOf(dx);
  mailbox[Slot.dyKind] = typeof dy === 'number' ? ((mailbox[Slot.dy] = dy), 0) : kindOf(dy);
  const refusal = askHost();
  if (refusal !== undefined) throw new Error(refusal);
}

function send(subject: number, text: string): void {
  const json = JSON.stringify(shorten(String(text), LIMITS.textLength));
  mailbox[Slot.subject] = subject;
  const refusal = askHost(json);
  if (refusal !== undefined) throw new Error(refusal);
}

/** Stands in for the engine: it passes each action on to the host. */
const controls = {
  robot: undefined as object | undefined,
  // The whole machine starts afresh in each battle.
  battleId: 0,
  name: '',
  x: 0,
  y: 0,
  step: 0,
  width: 0,
  height: 0,
  random: new core.Random(0),
  view: NOTHING_SEEN,
  get lives() {
    return mailbox[Slot.lives]!;
  },
  get kills() {
    return mailbox[Slot.kills]!;
  },
  look(dx: number, dy: number): core.View {
    request(Request.look, dx, dy);
    return (controls.view = unpackView(mailbox[Slot.view]! | 0, dx, dy));
  },
  stepOn: (dx: number, dy: number) => walk(Request.stepOn, dx, dy),
  move: (dx: number, dy: number) => walk(Request.move, dx, dy),
  fire: (dx: number, dy: number) => request(Request.fire, dx, dy),
  say: (text: string) => send(Request.say, text),
} satisfies Controls;

function collectPosition(): void {
  controls.x = mailbox[Slot.x]! | 0;
  controls.y = mailbox[Slot.y]! | 0;
}

function walk(subject: number, dx: number, dy: number): void {
  request(subject, dx, dy);
  collectPosition();
}

function beginTurn(): void {
  controls.step = mailbox[Slot.step]! | 0;
  controls.view = NOTHING_SEEN;
  collectPosition();
  collectStream(controls.random, mailbox);
}

const types = new Map<string, core.RobotType>();

function build({ type, ...facts }: { type: string }): void {
  Object.assign(controls, facts, { robot: undefined });
  lendControls(controls);
  running.speaker = { random: controls.random, say: (text) => send(Request.print, text) };
  controls.robot = new (types.get(type)!)();
  checkFields(controls.robot);
}

serve({
  libraries: { '@robotwar/core': core },
  load(classes) {
    const { described } = exportedRobots(classes);
    for (const [type, { name }] of described) types.set(name, type);
    return [...described.values()];
  },
  obey(order, facts) {
    if (mailbox[Slot.step] !== controls.step) beginTurn();
    try {
      if (order === Order.build) build(facts);
      else (controls.robot as Hooks)[HOOKS[order - Order.hook]!]();
    } finally {
      postStream(controls.random, mailbox);
    }
  },
});
