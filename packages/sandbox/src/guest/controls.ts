// Stands in for the engine's controls: it passes each action on to the host.
import { Random, type KnownEnemy, type Message, type Offset, type View } from '@robotwar/core';
import { ACTIONS, LIMITS, messageDataOf, Range } from '@robotwar/core/internal/model';
import type { UpgradeAction, Walls } from '@robotwar/core/internal/model';
import { forgetSharedViews, NOTHING_SEEN, scoutedView } from '@robotwar/core/internal/robot';
import { unpackView, viewAround, type ThinkingControls } from '@robotwar/core/internal/robot';
import { shorten } from '@robotwar/core/internal/support';
import { encode, Request, Slot, SUPPLIES } from '../protocol/mailbox.ts';
import { askHost, mailbox, offerDrawing, tell } from './guest.ts';

/** Returns the way to ask the host for an action, or a question, about a cell. */
function asking(subject: number, mayMove = false): (dx: number, dy: number) => number {
  return (dx, dy) => {
    if (typeof dx === 'number' && typeof dy === 'number' && (dx | 0) === dx && (dy | 0) === dy) {
      mailbox[Slot.subject] = subject;
      mailbox[Slot.dx] = dx;
      mailbox[Slot.dy] = dy;
      const refusal = askHost();
      if (refusal !== undefined) throw new Error(refusal);
    } else tell(subject, [dx, dy].map(encode));
    if (mayMove) collectPosition();
    return mailbox[Slot.answer]!;
  };
}

const askLook = asking(ACTIONS.indexOf('look'));
const askRandom = asking(Request.random);
const askWall = asking(Request.wall);
const askLine = asking(Request.line);

export function tellText(subject: number, text: string): void {
  tell(subject, shorten(String(text), LIMITS.textLength));
}

function question<Answer>(subject: number): Answer {
  mailbox[Slot.subject] = subject;
  return JSON.parse(askHost()!) as Answer;
}

/** They stay with the host: a large field's would not fit here. Every line starts at the robot. */
export const hostWalls: Walls = {
  has: (x, y) => askWall(x, y) === 1,
  blocksLine: (_x, _y, dx, dy) => askLine(dx, dy) === 1,
};

/** The robot's stream stays with the host: asking for a number is quicker than working one out. */
class HostRandom extends Random {
  override below(count: number): number {
    // A wrong count is refused as it is outside the sandbox.
    if ((count | 0) !== count || count <= 0) return super.below(count);
    mailbox[Slot.subject] = Request.random;
    mailbox[Slot.dx] = count;
    askHost();
    return mailbox[Slot.answer]!;
  }

  override float(): number {
    return (askRandom(0, 0) >>> 0) / 2 ** 32;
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
    const range = mailbox[Slot.range]!;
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
    return (controls.view = unpackView(askLook(dx, dy), dx, dy));
  },
  stepOn: asking(ACTIONS.indexOf('stepOn'), true),
  move: asking(ACTIONS.indexOf('move'), true),
  fire: asking(ACTIONS.indexOf('fire')),
  say: (text: string): void => tellText(ACTIONS.indexOf('say'), text),
  send: (data: readonly number[]): void =>
    tell(ACTIONS.indexOf('send'), messageDataOf(data) ?? null),
  draw: offerDrawing,
  use(action: UpgradeAction): void {
    const { dx, dy } = 'dx' in action ? action : { dx: 0, dy: 0 };
    const seen = asking(ACTIONS.indexOf(action.do), true)(dx, dy);
    if (action.do === 'scout') controls.view = scoutedView(viewAround(seen), controls.knownEnemies);
  },
  supplies,
  get heldUpgrades(): string[] {
    return question(Request.heldUpgrades);
  },
  get knownEnemies(): KnownEnemy[] {
    return mailbox[Slot.known] === 0 ? [] : question(Request.knownEnemies);
  },
  get freeNeighbours(): readonly Offset[] {
    return viewAround(mailbox[Slot.free]!).free;
  },
} satisfies ThinkingControls & { fixedRange: unknown };

function collectPosition(): void {
  controls.x = mailbox[Slot.x]!;
  controls.y = mailbox[Slot.y]!;
}

const TURNS_TO_KEEP_VIEWS = 2000;
let turns = 0;

export function beginTurn(): void {
  if (++turns % TURNS_TO_KEEP_VIEWS === 0) forgetSharedViews();
  controls.step = mailbox[Slot.step]!;
  controls.view = NOTHING_SEEN;
  collectPosition();
}
