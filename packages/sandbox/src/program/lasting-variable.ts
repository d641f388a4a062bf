import { withoutStringsAndComments } from './program.ts';

const DECLARATION =
  /^(?:(?:export )?(?:let|var|const)|[ \t]+(?:private |public )?static(?: readonly)?) (\w+)\s*[:=;]/gm;
const CHANGE = String.raw`(?:\.\w+|\[[^\]\n]{0,80}\]){0,5}\s*(?:\+\+|--|(?:[-+*/]|\?\?|\|\|)?=(?![=>])|\.(?:push|set|add|delete|unshift)\()`;
const MOST_VARIABLES = 200;

/**
 * A top-level variable or static field that a method seems to change. Outside the sandbox it lasts
 * from game to game. This reads the text, so it is good for a note and must decide nothing.
 */
export function lastingVariable(text: string): { name: string; line: number } | undefined {
  const code = withoutStringsAndComments(text);
  const methods = code.slice(Math.max(0, code.search(/\bclass\s/))).replace(DECLARATION, '');
  const found = [...code.matchAll(DECLARATION)]
    .slice(0, MOST_VARIABLES)
    .find(([declaration, name]) => {
      const owner = declaration.includes('static ') ? '\\.' : '(?<![.\\w]|let |const |var )';
      return new RegExp(`${owner}${name}\\b${CHANGE}|(\\+\\+|--)${name}\\b`).test(methods);
    });
  return found && { name: found[1]!, line: code.slice(0, found.index).split('\n').length };
}
