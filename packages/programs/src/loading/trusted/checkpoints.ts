import { parse, type Node } from 'acorn';
import { simple } from 'acorn-walk';
import { attempt } from '../../system/attempt.ts';

/** The variables that code with checkpoints needs: a count, and the function that renews it. */
export const CHECKPOINT_NAMES = ['$robotwarLeft', '$robotwarCheck'] as const;

const CHECKPOINT = `--${CHECKPOINT_NAMES[0]} < 0 && (${CHECKPOINT_NAMES[0]} = ${CHECKPOINT_NAMES[1]}())`;

/**
 * Adds a checkpoint to each loop and function, so that a call which never ends can be broken off
 * from inside, at a known line. Lines keep their numbers.
 */
export function withCheckpoints(code: string): string {
  const insertions: [at: number, text: string][] = [];
  const inLoop = ({ body }: { body: Node }): void => {
    insertions.push([body.start, `{${CHECKPOINT};`], [body.end, '}']);
  };
  const tree = attempt(() => parse(code, { ecmaVersion: 'latest', preserveParens: true }));
  // Node names the syntax error in its own words.
  if (tree === undefined) return code;
  simple(tree, {
    WhileStatement: inLoop,
    DoWhileStatement: inLoop,
    ForStatement: inLoop,
    ForInStatement: inLoop,
    ForOfStatement: inLoop,
    Function({ body }) {
      if (body.type !== 'BlockStatement') {
        insertions.push([body.start, `(${CHECKPOINT},`], [body.end, ')']);
        return;
      }
      // After "use strict", which counts only at the very start.
      const directive = body.body.findLast((statement) => 'directive' in statement);
      insertions.push([directive?.end ?? body.start + 1, `;${CHECKPOINT};`]);
    },
  });
  // Inner nodes are visited first, and the sort is stable, so what closes at one place nests rightly.
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0);
}
