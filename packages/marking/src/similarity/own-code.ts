// Which of a hand-in's code the student wrote, and so is compared with others'.
import { fingerprintOf } from '@robotwar/programs/internal/system';
import { areAlike } from './matches.ts';
import { RUN, runsOf, tokensOf, type Source, type Token } from './tokens.ts';

export interface OwnFile extends Source {
  /** It is part of the player that counts. */
  readonly plays: boolean;
  /** The ranges of its runs that a starter or the course has too. The end is not included. */
  readonly handedOut: readonly (readonly [from: number, to: number])[];
}

export interface OwnCode {
  /** It is a starter, but for comments, layout, messages and the name of its class. */
  readonly isStarter: boolean;
  readonly ownFiles?: readonly OwnFile[];
  /** How many files were too many to compare. */
  readonly uncompared?: number;
  /** The built-in players' sources that it shares much with. */
  readonly borrowed?: readonly Source[];
  /** Shards of the first release have these fingerprints in place of the files. */
  readonly signature?: readonly number[];
}

/** `playing` are the files that the player loaded, and `main` names the one that holds it. */
export type OwnCodeFinder = (
  playing: readonly Source[],
  others: readonly Source[],
  main: string,
) => OwnCode;

const MOST_COMPARED_CHARACTERS = 200_000;
/** With fewer of their own, two students may well agree by chance. */
const FEWEST_OWN_TOKENS = 20;

/** What the courses' agents import, and our own kits. Every student has the same. */
const SUPPORT_FILE =
  /(^|\/)(Agent\.(py|java|hpp)|(World(State)?|WumpusWorld|Percept|Action|Location|Orientation|robotwar(_\w+)?)\.\w+)$/;
/** The rest of the courses' simulators, which a player does not load. */
const SIMULATOR_FILE =
  /(^|\/)((Main|RandomAI|ManualAI|[Ww]umpsim)\.(py|java|cc|cpp|hpp|h)|PyAgent\.cc)$/;

function isCopyOf(starter: readonly Token[], tokens: readonly Token[]): boolean {
  const classes = new Set(
    starter.flatMap(({ word }, at) => (starter[at - 1]?.word === 'class' ? word : [])),
  );
  return (
    tokens.length === starter.length &&
    starter.every(({ word }, at) => word === tokens[at]!.word || classes.has(word))
  );
}

/** Each run's fingerprint, or undefined where it was handed out. */
function ownRunsOf(file: OwnFile, tokens = tokensOf(file)): (number | undefined)[] {
  const runs: (number | undefined)[] = runsOf(tokens);
  for (const [from, to] of file.handedOut) runs.fill(undefined, from, to);
  return runs;
}

export function fingerprintsOf(files: readonly OwnFile[]): Set<number> {
  return new Set(files.flatMap((file) => ownRunsOf(file)).filter((run) => run !== undefined));
}

/** Those of `files` that share anything with `others`, in pieces. Those at odd indexes are shared. */
export function sharedParts(
  files: readonly OwnFile[],
  others: readonly OwnFile[],
): { name: string; pieces: string[] }[] {
  const theirs = fingerprintsOf(others);
  return files.flatMap((file) => {
    const tokens = tokensOf(file);
    const cuts = [0];
    ownRunsOf(file, tokens).forEach((run, start) => {
      if (run === undefined || !theirs.has(run)) return;
      const [{ from }, { to }] = [tokens[start]!, tokens[start + RUN - 1]!];
      if (cuts.length > 1 && from <= cuts.at(-1)!) cuts[cuts.length - 1] = to;
      else cuts.push(from, to);
    });
    const pieces = cuts.map((cut, at) => file.text.slice(cut, cuts[at + 1]));
    return cuts.length === 1 ? [] : { name: file.name, pieces };
  });
}

export const digestOf = ({ text }: Source): string => fingerprintOf(text.replace(/\s/g, ''));

export function ownCodeFinder(
  starters: readonly Source[],
  builtIns: readonly Source[],
): OwnCodeFinder {
  const originals = starters.map(tokensOf);
  const given = new Set(originals.flatMap(runsOf));
  const runsOfBuiltIns = builtIns.map((each) => new Set(runsOf(tokensOf(each))));

  function ownPart(source: Source, plays: boolean): OwnFile[] {
    const tokens = tokensOf(source);
    const handedOut: [number, number][] = [];
    const isOwn = tokens.map(() => true);
    runsOf(tokens).forEach((run, start) => {
      if (!given.has(run)) return;
      isOwn.fill(false, start, start + RUN);
      if (handedOut.at(-1)?.[1] === start) handedOut.at(-1)![1]++;
      else handedOut.push([start, start + 1]);
    });
    const hasEnough = isOwn.filter(Boolean).length >= FEWEST_OWN_TOKENS;
    return hasEnough ? [{ name: source.name, text: source.text, plays, handedOut }] : [];
  }

  return (playing, others, main) => {
    const written = playing.filter(({ name }) => name === main || !SUPPORT_FILE.test(name));
    const rest = others.filter(
      ({ name }) => !SUPPORT_FILE.test(name) && !SIMULATOR_FILE.test(name),
    );
    const ownFiles: OwnFile[] = [];
    let [room, uncompared] = [MOST_COMPARED_CHARACTERS, 0];
    for (const source of [...written, ...rest]) {
      // A player that is too long by itself is compared as far as there is room.
      const text = source.name === main ? source.text.slice(0, room) : source.text;
      if (text.length < source.text.length || text.length > room) uncompared++;
      if (text.length > room) continue;
      room -= text.length;
      ownFiles.push(...ownPart({ ...source, text }, written.includes(source)));
    }
    const own = [...fingerprintsOf(ownFiles.filter(({ plays }) => plays))];
    const borrowed = builtIns.filter((_, at) => {
      const runs = runsOfBuiltIns[at]!;
      return areAlike(own.filter((run) => runs.has(run)).length, own.length, runs.size);
    });
    const code = written.map(tokensOf).filter((tokens) => tokens.length > 0);
    const isStarter =
      code.length > 0 && code.every((tokens) => originals.some((each) => isCopyOf(each, tokens)));
    return { isStarter, ownFiles, uncompared, borrowed };
  };
}
