import * as core from '@robotwar/core';
import { checkFields, TypeSpecs, type Hooks, type TypeSpec } from '@robotwar/core/internal/engine';
import { ACTIONS, HOOKS, LIMITS, Range, type AimedAction } from '@robotwar/core/internal/model';
import {
  lendControls,
  NOTHING_SEEN,
  unpackView,
  type Controls,
} from '@robotwar/core/internal/robot';
import { shorten } from '@robotwar/core/internal/support';
import { exportedRobots } from '../program/exported-robots.ts';
import { collectStream, KINDS, Order, postStream, PRINT, Slot } from '../protocol/mailbox.ts';
import { running } from '../program/surroundings.ts';
import { askHost, mailbox, serve } from './guest.ts';

const kindOf = (value: unknown): number => KINDS.findIndex((kind) => typeof kind === typeof value);

/** Returns the way to ask the host for an action. */
function asking(action: AimedAction): (dx: number, dy: number) => void {
  const subject = ACTIONS.indexOf(action);
  return (dx, dy) => {
    mailbox[Slot.subject] = subject;
    mailbox[Slot.dxKind] = typeof dx === 'number' ? ((mailbox[Slot.dx] = dx), 0) : kindOf(dx);
    mailbox[Slot.dyKind] = typeof dy === 'number' ? ((mailbox[Slot.dy] = dy), 0) : kindOf(dy);
    const refusal = askHost();
    if (refusal !== undefined) throw new Error(refusal);
    collectPosition();
  };
}

const askLook = asking('look');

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
  range: new Range(0),
  volley: 0,
  // The host counts what is said.
  maySay: true,
  get lives() {
    return mailbox[Slot.lives]!;
  },
  get kills() {
    return mailbox[Slot.kills]!;
  },
  look(dx: number, dy: number): core.View {
    askLook(dx, dy);
    return (controls.view = unpackView(mailbox[Slot.view]! | 0, dx, dy));
  },
  stepOn: asking('stepOn'),
  move: asking('move'),
  fire: asking('fire'),
  say: (text: string) => send(ACTIONS.indexOf('say'), text),
} satisfies Controls;

function collectPosition(): void {
  controls.x = mailbox[Slot.x]! | 0;
  controls.y = mailbox[Slot.y]! | 0;
}

function beginTurn(): void {
  controls.step = mailbox[Slot.step]! | 0;
  controls.view = NOTHING_SEEN;
  collectPosition();
  collectStream(controls.random, mailbox);
}

const specs = new Map<string, TypeSpec>();

function build({ type: name, ...facts }: { type: string }): void {
  const { type, range, volley } = specs.get(name)!;
  Object.assign(controls, facts, { robot: undefined, range, volley });
  lendControls(controls);
  running.speaker = { random: controls.random, say: (text) => send(PRINT, text) };
  controls.robot = new type();
  checkFields(controls.robot);
}

serve({
  libraries: { '@robotwar/core': core },
  load(classes) {
    const { described } = exportedRobots(classes);
    for (const [type, { name }] of described) specs.set(name, new TypeSpecs().of(type, name));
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
