// Stands in for the engine's controls: it passes each action on to the host.
import { Random, type KnownEnemy, type Message, type Offset, type View } from '@robotwar/core';
import { ACTIONS, LIMITS, messageDataOf, Range } from '@robotwar/core/internal/model';
import type { RobotAction, UpgradeAction, Walls } from '@robotwar/core/internal/model';
import { forgetSharedViews, NOTHING_SEEN, scoutedView } from '@robotwar/core/internal/robot';
import { unpackView, viewAround, type ThinkingControls } from '@robotwar/core/internal/robot';
import { shorten } from '@robotwar/core/internal/support';
import { KINDS, Request, Slot, SUPPLIES } from '../protocol/mailbox.ts';
import { askHost, mailbox, offerDrawing, tell } from './guest.ts';

const kindOf = (value: unknown): number => KINDS.findIndex((kind) => typeof kind === typeof value);

/** Returns the way to ask the host for an action. */
function asking(action: RobotAction['do']): (dx: number, dy: number) => void {
  const subject = ACTIONS.indexOf(action);
  const mayMove = action !== 'look' && action !== 'fire';
  return (dx, dy) => {
    mailbox[Slot.subject] = subject;
    if (typeof dx === 'number') mailbox[Slot.dx] = dx;
    else mailbox[Slot.dxKind] = kindOf(dx);
    if (typeof dy === 'number') mailbox[Slot.dy] = dy;
    else mailbox[Slot.dyKind] = kindOf(dy);
    const refusal = askHost();
    if (refusal !== undefined) throw new Error(refusal);
    if (mayMove) collectPosition();
  };
}

const askLook = asking('look');

export function tellText(subject: number, text: string): void {
  tell(subject, shorten(String(text), LIMITS.textLength));
}

function question<Answer>(subject: number): Answer {
  mailbox[Slot.subject] = subject;
  return JSON.parse(askHost()!) as Answer;
}

function isBlocked(subject: number, x: number, y: number, dx = 0, dy = 0): boolean {
  mailbox[Slot.fromX] = x;
  mailbox[Slot.fromY] = y;
  mailbox[Slot.dx] = dx;
  mailbox[Slot.dy] = dy;
  mailbox[Slot.subject] = subject;
  askHost();
  return mailbox[Slot.isBlocked] === 1;
}

/** They stay with the host: a large field's would not fit here. */
export const hostWalls: Walls = {
  has: (x, y) => isBlocked(Request.wall, x, y),
  blocksLine: (x, y, dx, dy) => isBlocked(Request.line, x, y, dx, dy),
};

/** The robot's stream stays with the host: asking for a number is quicker than working one out. */
class HostRandom extends Random {
  override below(count: number): number {
    // A wrong count is refused as it is outside the sandbox.
    if ((count | 0) !== count || count <= 0) return super.below(count);
    mailbox[Slot.subject] = Request.random;
    mailbox[Slot.random] = count;
    askHost();
    return mailbox[Slot.random]! | 0;
  }

  override float(): number {
    mailbox[Slot.subject] = Request.random;
    mailbox[Slot.random] = 0;
    askHost();
    return mailbox[Slot.random]!;
  }
}

const supplies = {} as ThinkingControls['supplies'];
SUPPLIES.forEach((supply, place) => {
  Object.defineProperty(supplies, supply, { get: () => mailbox[Slot.supplies + place] });
});

/** By the number in the mailbox. */
const ranges: Range[] = [];

export const controls = {
  robot: undefined as object | undefined,
  // The whole machine starts afresh in each battle.
  battleId: 0,
  name: '',
  x: 0,
  y: 0,
  step: 0,
  width: 0,
  height: 0,
  walls: undefined as Walls | undefined,
  get messages(): Message[] {
    return question(Request.messages);
  },
  random: new HostRandom(0),
  view: NOTHING_SEEN,
  /** Undefined in the 2025 edition, where upgrades change it. */
  fixedRange: undefined as Range | undefined,
  get range(): Range {
    const range = mailbox[Slot.range]! | 0;
    return controls.fixedRange ?? (ranges[range] ??= new Range(range || 'neighbours'));
  },
  volley: 0,
  // The host counts what is said.
  maySay: true,
  get lives(): number {
    return mailbox[Slot.lives]!;
  },
  get kills(): number {
    return mailbox[Slot.kills]!;
  },
  look(dx: number, dy: number): View {
    askLook(dx, dy);
    return (controls.view = unpackView(mailbox[Slot.view]! | 0, dx, dy));
  },
  stepOn: asking('stepOn'),
  move: asking('move'),
  fire: asking('fire'),
  say: (text: string): void => tellText(ACTIONS.indexOf('say'), text),
  send: (data: readonly number[]): void =>
    tell(ACTIONS.indexOf('send'), messageDataOf(data) ?? null),
  draw: offerDrawing,
  use(action: UpgradeAction): void {
    const { dx, dy } = action as Offset;
    asking(action.do)(dx, dy);
    if (action.do !== 'scout') return;
    controls.view = scoutedView(viewAround(mailbox[Slot.view]! | 0), controls.knownEnemies);
  },
  supplies,
  get heldUpgrades(): string[] {
    return question(Request.heldUpgrades);
  },
  get knownEnemies(): KnownEnemy[] {
    return mailbox[Slot.known] === 0 ? [] : question(Request.knownEnemies);
  },
  get freeNeighbours(): readonly Offset[] {
    return viewAround(mailbox[Slot.free]! | 0).free;
  },
} satisfies ThinkingControls & { fixedRange: unknown };

function collectPosition(): void {
  controls.x = mailbox[Slot.x]! | 0;
  controls.y = mailbox[Slot.y]! | 0;
}

const TURNS_TO_KEEP_VIEWS = 2000;
let turns = 0;

export function beginTurn(): void {
  if (++turns % TURNS_TO_KEEP_VIEWS === 0) forgetSharedViews();
  controls.step = mailbox[Slot.step]! | 0;
  controls.view = NOTHING_SEEN;
  collectPosition();
}
