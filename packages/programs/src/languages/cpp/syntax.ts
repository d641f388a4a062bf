// The little that must be read of C++ to build it. Comments, strings and `#if 0` count for nothing.
import type { DeclaredClass } from '../build/agent-class.ts';
import { codeOf, type Files } from '../build/sources.ts';

const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/gm;
const OPENING_OR_BRACE =
  /\bnamespace\b([\s\w:]*)\{|(?<!\benum\s+)\b(?:class|struct)\s+(\w+)(?:\s+final)?\s*(?::([^;{}()]*))?\{|[{}]/g;

/** A file's text with all that the compiler skips blanked. The rest keeps its place. */
export function liveCodeOf(text: string): string {
  let skippedDepth = 0;
  return codeOf(text).replace(/.+/g, (line) => {
    const [, directive = '', condition = ''] = /^\s*#\s*(\w+)(.*)/.exec(line) ?? [];
    const isSkipped = skippedDepth > 0;
    const opens = isSkipped
      ? directive.startsWith('if')
      : directive === 'if' && /^\s*(0|false)\s*$/.test(condition);
    if (opens) skippedDepth++;
    if (isSkipped && directive === 'endif') skippedDepth--;
    if (skippedDepth === 1 && /^el(se|if)$/.test(directive)) skippedDepth = 0;
    return isSkipped ? ' '.repeat(line.length) : line;
  });
}

export const liveCodeIn = (files: Files): string => [...files.values()].map(liveCodeOf).join('\n');

export const hasMain = (text: string): boolean =>
  /\b(int|void|auto)\s+main\s*\(/.test(liveCodeOf(text));

/** The headers that a file includes, as it names them. */
export function includesOf(text: string): { name: string; isQuoted: boolean; at: number }[] {
  const code = liveCodeOf(text);
  return [...text.matchAll(INCLUDE)].flatMap(({ index, 1: start = '', 2: quote, 3: name = '' }) =>
    code.startsWith(start, index)
      ? { name, isQuoted: quote === '"', at: index + start.length }
      : [],
  );
}

/** The classes whose agent method a file defines outside the class. */
export function agentsDefinedIn(text: string): string[] {
  const definition = /(\w+)\s*::\s*(?:getAction|Process)\s*\([^(){};]*\)[\s\w]*\{/g;
  return [...liveCodeOf(text).matchAll(definition)].map(([, name]) => name!);
}

/** `fullName` has its namespaces. */
type CppClass = DeclaredClass & { readonly fullName: string };

/** The classes that a file defines, apart from those inside another class or a function. */
export function classesIn(text: string): CppClass[] {
  const classes: CppClass[] = [];
  // For each open brace, the name of its namespace if it begins one.
  const scopes: (string | undefined)[] = [];
  for (const [found, namespace, name, bases = ''] of liveCodeOf(text).matchAll(OPENING_OR_BRACE)) {
    if (name !== undefined && !scopes.includes(undefined)) {
      const parents = bases.replace(/<[^,]*>|<.*>/g, '').match(/\w+(?=\s*(,|$))/g) ?? [];
      classes.push({ name, fullName: [...scopes.filter(Boolean), name].join('::'), parents });
    }
    if (found === '}') scopes.pop();
    else scopes.push(namespace?.trim());
  }
  return classes;
}
