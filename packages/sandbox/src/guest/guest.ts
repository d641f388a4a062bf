// Everything in this folder runs inside the sandbox, beside the user's code. The host trusts none
// of it.
import type { Drawing } from '@robotwar/core';
import { describeThrown } from '@robotwar/core/internal/engine';
import { DRAWING_LIMITS, sketchOf } from '@robotwar/core/internal/support';
import { exportedClasses, type Libraries, type ModuleBody, type Outline } from '../program/link.ts';
import { Order, Request, Slot } from '../protocol/mailbox.ts';
import { surroundings } from '../program/surroundings.ts';

const LONGEST_STACK = 2000;

const globals = globalThis as unknown as {
  sharedBuffer: ArrayBuffer;
  askHost: (text?: string) => string | undefined;
};
const { stringify, parse } = JSON;

export const mailbox = new Int32Array(globals.sharedBuffer);
export const { askHost } = globals;

/** Sends the host a value. Throws the reason, if the host refuses it. */
export function tell(subject: number, value: unknown): void {
  const json = JSON.stringify(value);
  mailbox[Slot.subject] = subject;
  const refusal = askHost(json);
  if (refusal !== undefined) throw new Error(refusal);
}

let offered: Drawing = [];

/** It burns the same fuel whether or not the host, if someone watches, orders the drawing. */
export function offerDrawing(drawing: Drawing): void {
  offered = drawing;
  mailbox[Slot.subject] = Request.draw;
  askHost();
}

interface Guest {
  /** What the user's files may import. */
  readonly libraries: Libraries;
  /** Takes the exported classes, and returns what the host should know of them. */
  load(classes: ReadonlyMap<string, unknown>): unknown;
  obey(order: number, data: never): unknown;
}

function explain(thrown: unknown): string {
  const stack = thrown instanceof Error ? String(thrown.stack).slice(0, LONGEST_STACK) : '';
  return stringify([describeThrown(thrown), stack]);
}

export function serve({ libraries, load, obey }: Guest): void {
  const bodies: ModuleBody[] = [];

  function refuseImport(specifier: string, _importer: number, reason?: string): never {
    const allowed = `${Object.keys(libraries).join(', ')} and its own files`;
    reason ??= `in the sandbox this file can import only ${allowed}`;
    throw new Error(`cannot import "${specifier}": ${reason}`);
  }

  function start(outline: Outline): unknown {
    // Date is the only clock, and the real Math.random is seeded from it.
    for (const name of ['guest', 'sharedBuffer', 'askHost', 'Date']) {
      Reflect.deleteProperty(globals, name);
    }
    Math.random = (surroundings().math as Math).random;
    return load(exportedClasses(outline, bodies, libraries, refuseImport));
  }

  function dispatch(text?: string): unknown {
    const order = mailbox[Slot.subject]!;
    if (text === undefined) return obey(order, undefined as never);
    if (order === Order.trace) return new Error().stack!.slice(0, LONGEST_STACK);
    if (order === Order.draw) return stringify(sketchOf(offered, DRAWING_LIMITS.perTurn));
    const data = parse(text) as never;
    return stringify((order === Order.load ? start(data) : obey(order, data)) ?? null);
  }

  Object.assign(globals, { guest: { bodies, obey: dispatch, explain } });
}
