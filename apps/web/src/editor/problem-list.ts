import type { Diagnostic } from '@robotwar/core';
import { typescript } from './extensions.ts';

interface Findings {
  /** From loading the code and from its trial game. */
  readonly trial: readonly Diagnostic[];
  /** From the duel or the evaluation that it has played. */
  readonly faults: readonly Diagnostic[];
  readonly typeErrors: readonly Diagnostic[];
}

/** The line of the last exported class, or else of the last class. */
function lineOfClass(code: string): number | undefined {
  const { topNode } = typescript.language.parser.parse(code);
  const classesIn = (node: typeof topNode) => node.getChildren('ClassDeclaration');
  const exported = topNode.getChildren('ExportDeclaration').flatMap(classesIn);
  const found = exported.at(-1) ?? classesIn(topNode).at(-1);
  return found && code.slice(0, found.from).split('\n').length;
}

/**
 * What the editor lists: errors first, and then by line. At one line the type checker, which names
 * the cause, comes before the fault that follows from it. What has no line, such as a fault in an
 * inherited method, is put at the class.
 */
export function problemList(code: string, { trial, faults, typeErrors }: Findings): Diagnostic[] {
  const isRepeated = ({ line, message }: Diagnostic): boolean =>
    faults.some((fault) => fault.line === line && fault.message === message);
  const all = [...typeErrors, ...trial.filter((each) => !isRepeated(each)), ...faults];
  const classLine = all.some(({ line }) => line === undefined) ? lineOfClass(code) : undefined;
  const placed = all.map((each) => ({ ...each, line: each.line ?? classLine }));
  const errorLines = placed.filter(({ severity }) => severity === 'error').map(({ line }) => line);
  const rank = ({ line }: Diagnostic): number => (errorLines.includes(line) ? 0 : 1);
  return placed.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
}
