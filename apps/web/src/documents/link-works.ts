// From the sender's works to a link, and from a link to works of the receiver's.
import type { Library } from './library.ts';
import type { SharedBattle } from './link.ts';
import { withSuffix, type Content, type Kind, type NamedText, type Work } from './work.ts';

/** `edited` is the robot in the editor. Unless it is among those that play, it stays out of the battle. */
export function sharedBattle(
  scenario: NamedText,
  { seed, lives, lookReach }: Pick<SharedBattle, 'seed' | 'lives' | 'lookReach'>,
  playing: readonly NamedText[],
  edited?: NamedText,
): SharedBattle {
  const robots = edited && !playing.includes(edited) ? [...playing, edited] : playing;
  const [robot, ...others] = robots.map(({ text }) => text);
  return {
    kind: 'battle',
    scenario: scenario.text,
    seed,
    lives,
    lookReach,
    robot,
    otherRobots: others.length > 0 ? others : undefined,
    name: scenario.name,
    codeNames: robots.map(({ name }) => name),
    edited: edited && robots.indexOf(edited),
    playing: robots.length > playing.length ? playing.length : undefined,
  };
}

/** It keeps its name, unless the receiver has another work of that name. */
export function addFromLink(library: Library, content: Content): Work {
  const { kind, name } = content;
  const isTaken = library.works.some((work) => work.kind === kind && work.name === name);
  return library.add({ ...content, name: withSuffix(kind, name, isTaken ? ' (from a link)' : '') });
}

/** Older links have no names, so the code's first class gives one. */
export function addCode(library: Library, kind: Kind, text: string, name?: string): Work {
  const type = /\bexport\s+(?:default\s+)?class\s+([\p{L}\p{N}_$]+)/u.exec(text)?.[1] ?? kind;
  return addFromLink(library, { kind, text, name: name ?? `${type}, from a link` });
}

type Added = { scenario: Work; robots: Work[] };

export function addBattle(library: Library, shared: SharedBattle): Added {
  const { robot, otherRobots = [], codeNames = [], playing } = shared;
  const codes = robot === undefined ? otherRobots : [robot, ...otherRobots];
  const robots = codes.map((code, index) => addCode(library, 'robot', code, codeNames[index]));
  const scenario = addFromLink(library, {
    kind: 'scenario',
    name: shared.name ?? 'Scenario from a link',
    text: shared.scenario,
    lives: shared.lives,
    robots: [...new Set(robots.slice(0, playing).map(({ id }) => id))],
  });
  return { scenario, robots };
}
