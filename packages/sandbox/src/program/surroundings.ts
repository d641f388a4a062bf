import { Random } from '@robotwar/core';
import { activeControls, type Controls } from '@robotwar/core/internal/robot';

/** Whoever is running: `Math.random` and `console` belong to it. */
export interface Speaker {
  readonly random: Random;
  say(text: string): void;
}

/** The speaker is set while an agent, or a robot in the sandbox, runs. Agents' calls are counted. */
export const running: { speaker: Speaker | undefined; calls: number } = {
  speaker: undefined,
  calls: 0,
};

/** Like `say`, but printing too much is no fault: the rest is dropped. */
export function printFor(controls: Controls, text: string): void {
  if (controls.maySay) controls.say(text);
}

function show(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value instanceof Map || value instanceof Set ? [...value] : value);
  } catch {
    return '[object]';
  }
}

function print(...values: unknown[]): void {
  const text = values.map(show).join(' ');
  const controls = activeControls();
  if (running.speaker !== undefined) running.speaker.say(text);
  else if (controls !== undefined) printFor(controls, text);
}

const PRINTING = ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table', 'trace', 'group'];
const SILENT = ['assert', 'clear', 'count', 'groupEnd', 'time', 'timeEnd', 'timeLog'];

/** The `console` and `Math` that a user's files see. */
export function surroundings(): { console: object; math: object } {
  const whileLoading = new Random(0);
  const random = (): number =>
    ((running.speaker ?? activeControls())?.random ?? whileLoading).float();
  return {
    console: Object.fromEntries([
      ...PRINTING.map((name) => [name, print]),
      ...SILENT.map((name) => [name, () => undefined]),
    ]) as object,
    math: Object.defineProperties(
      {},
      { ...Object.getOwnPropertyDescriptors(Math), random: { value: random, writable: true } },
    ),
  };
}
