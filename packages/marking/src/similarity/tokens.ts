// Code as tokens and runs of tokens, in which names, messages, comments and layout do not show.
import { BUILT_IN_TYPES } from '@robotwar/core/internal/robots';

export interface Source {
  readonly name: string;
  readonly text: string;
}

export interface Token {
  readonly word: string;
  /** A student can change a name without changing the program. */
  readonly isName: boolean;
  readonly from: number;
  readonly to: number;
}

/** The tokens in a run. */
export const RUN = 12;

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
  /^(if|else|for|while|return|class|this|self|super|new|forward|left|right|shoot|grab|climb|TURN_?(LEFT|RIGHT)|(GO)?FORWARD|on_?(look|move|fire|step|think))$/i;
const MEMBER = /^(look|move|fire|step_?on|say|enemies|free|stench|breeze|glitter|bump|scream)$/i;

/** A student's file is asked for several times in a row. */
let last: (Source & { readonly tokens: readonly Token[] }) | undefined;

/** Without the imports, which any two students may well share. */
export function tokensOf({ name, text }: Source): readonly Token[] {
  if (last?.name !== name || last.text !== text) {
    const code = text.replace(IMPORT, (line) => ' '.repeat(line.length));
    last = { name, text, tokens: allTokensOf({ name, text: code }) };
  }
  return last.tokens;
}

export function allTokensOf({ name, text }: Source): Token[] {
  const tokens: Token[] = [];
  for (const { 0: found, index } of text.matchAll(/\.py$/i.test(name) ? PYTHON_TOKEN : TOKEN)) {
    if (LAYOUT.test(found)) continue;
    const inner = /^["'`]/.test(found) ? found.slice(1, -1) : undefined;
    const word = inner === undefined ? found : FIXED.test(inner) ? inner : '"';
    const isName =
      /^[\p{L}_$]/u.test(word) &&
      !FIXED.test(word) &&
      !(tokens.at(-1)?.word === '.' && MEMBER.test(word)) &&
      !Object.hasOwn(BUILT_IN_TYPES, word);
    tokens.push({ word, isName, from: index, to: index + found.length });
  }
  return tokens;
}

/** A step of FNV-1a. */
const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x1000193);
const FIRST_HASH = 0x811c9dc5;

function hashOf(word: string): number {
  let hash = FIRST_HASH;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return hash;
}

/** A fingerprint for the run that starts at each token. A name stands for its last use in the run. */
export function runsOf(tokens: readonly Token[]): number[] {
  const lastUses = new Map<string, number>();
  const values = tokens.map(({ word, isName }, at) => {
    if (!isName) return hashOf(word);
    const distance = at - (lastUses.get(word) ?? at);
    lastUses.set(word, at);
    return distance;
  });
  return tokens.slice(RUN - 1).map((_, start) => {
    let hash = FIRST_HASH;
    for (let step = 0; step < RUN; step++) {
      const value = values[start + step]!;
      hash = mix(hash, tokens[start + step]!.isName && value > step ? 0 : value);
    }
    return hash >>> 0;
  });
}
