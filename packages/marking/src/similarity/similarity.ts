// Finds code that is the same but for names, comments and layout. It is a hint to look, no more.
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';

/** The tokens in a run that is compared. */
const RUN = 12;
/** With fewer of their own, two students may well agree by chance. */
const FEWEST_OWN_TOKENS = 20;
const MOST_TOKENS = 50_000;
/** Of the runs that either has, the share that both have. */
const SAME_FROM = 0.8;

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|[\p{L}\p{N}_$]+|\S/gu;
const PYTHON_TOKEN =
  /#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[\p{L}\p{N}_]+|\S/gu;
const IMPORT =
  /^[ \t]*(import\s*(type\s*)?\{[^{}]*\}\s*from\s*['"][^'"]*['"]|(import|from|#include|using|package)\s.*)/gm;
/** Comments, and the marks that a formatter adds or drops. */
const LAYOUT = /^(\/[/*]|"""|'''|#.|[;,{}]$)/;
/** Words that no renaming changes. */
const FIXED =
  /^(if|else|for|while|return|class|this|self|super|new|forward|left|right|shoot|grab|climb|TURN_?(LEFT|RIGHT)|(GO)?FORWARD|SHOOT|GRAB|CLIMB|on_?(look|move|fire|step|think))$/i;
const MEMBER = /^(look|move|fire|step_?on|say|enemies|free|stench|breeze|glitter|bump|scream)$/i;

/** A name starts with a space, as no other token does. */
function tokensOf(name: string, text: string): string[] {
  const found = text.replace(IMPORT, '').match(/\.py$/i.test(name) ? PYTHON_TOKEN : TOKEN) ?? [];
  const code = found.filter((token) => !LAYOUT.test(token)).slice(0, MOST_TOKENS);
  return code.map((token, at) => {
    if (/^["'`]/.test(token)) return FIXED.test(token.slice(1, -1)) ? token.slice(1, -1) : '"';
    const isFixed =
      FIXED.test(token) ||
      (code[at - 1] === '.' && MEMBER.test(token)) ||
      Object.hasOwn(BUILT_IN_TYPES, token);
    return isFixed || !/^[\p{L}_$]/u.test(token) ? token : ` ${token}`;
  });
}

/** FNV-1a of each run, in which a name stands for the place where it first occurs. */
function runsOf(tokens: readonly string[]): number[] {
  return tokens.slice(RUN - 1).map((_, start) => {
    const run = tokens.slice(start, start + RUN);
    const text = run
      .map((token) => (token.startsWith(' ') ? `@${run.indexOf(token)}` : token))
      .join(' ');
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
    return hash;
  });
}

type Files = Iterable<readonly [name: string, text: string]>;

export interface Likeness {
  /** Sums up the code, less what the starters have. Empty if that is too little to go by. */
  readonly signature: readonly number[];
  /** It is a starter, but for comments, layout, messages and the name of its class. */
  readonly isStarter: boolean;
}

/** `main` is the name of the file that plays. */
export type Sign = (files: Files, main: string) => Likeness;

/** What agents of the courses import, and our own kits. Every student has the same. */
const SUPPORT_FILE =
  /(^|\/)(Agent\.(py|java|hpp)|(World(State)?|WumpusWorld|Percept|Action|Location|Orientation|robotwar(_\w+)?)\.\w+)$/;

/** Whether code is a starter in which nothing has changed but the names of its classes. */
function isCopyOf(starter: readonly string[], tokens: readonly string[]): boolean {
  const classes = new Set(starter.filter((_, at) => starter[at - 1] === 'class'));
  return (
    tokens.length === starter.length &&
    starter.every((token, at) => token === tokens[at] || classes.has(token))
  );
}

export function signatureMaker(starters: Files): Sign {
  const originals = [...starters].map(([name, text]) => tokensOf(name, text));
  const given = new Set(originals.flatMap(runsOf));
  return (files, main) => {
    const written = [...files]
      .filter(([name]) => name === main || !SUPPORT_FILE.test(name))
      .map(([name, text]) => tokensOf(name, text))
      .filter((tokens) => tokens.length > 0);
    const own = new Set<number>();
    let ownTokens = 0;
    for (const runs of written.map(runsOf)) {
      let givenUntil = 0;
      runs.forEach((run, start) => {
        if (given.has(run)) givenUntil = start + RUN;
        else own.add(run);
        if (start >= givenUntil) ownTokens += start === runs.length - 1 ? RUN : 1;
      });
    }
    const isHandedOut = (tokens: readonly string[]): boolean =>
      originals.some((starter) => isCopyOf(starter, tokens));
    return {
      signature: ownTokens < FEWEST_OWN_TOKENS ? [] : [...own].sort((a, b) => a - b),
      isStarter: written.length > 0 && written.every(isHandedOut),
    };
  };
}

/** Both are sorted. */
function areSame(a: readonly number[], b: readonly number[]): boolean {
  if (a.length === 0 || Math.min(a.length, b.length) < SAME_FROM * Math.max(a.length, b.length))
    return false;
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const order = a[i]! - b[j]!;
    if (order === 0) shared++;
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return shared >= SAME_FROM * (a.length + b.length - shared);
}

/** For each signature, the indexes of the others that match it. */
export function similarOnes(signatures: readonly (readonly number[])[]): number[][] {
  const similar = signatures.map((): number[] => []);
  signatures.forEach((signature, a) => {
    for (let b = a + 1; b < signatures.length; b++) {
      if (!areSame(signature, signatures[b]!)) continue;
      similar[a]!.push(b);
      similar[b]!.push(a);
    }
  });
  return similar;
}
