import type { Diagnostic } from '@robotwar/core';
import { HOOKS } from '@robotwar/core/internal/model';
import { listed, nearestWord } from '@robotwar/core/internal/support';
import { codeLines, type ModuleText } from './program.ts';

/** The methods that each game calls. */
export const HOOKS_OF = {
  robot: [...HOOKS, 'chooseUpgrade'],
  agent: ['initialize', 'process', 'gameOver'],
} as const;

export interface MisspeltHook {
  readonly path: string;
  /** The one that it is nearest to. */
  readonly hook: string | undefined;
  readonly diagnostic: Diagnostic;
}

const METHOD =
  /(?:^|[{};])\s*(?:(?:public|protected|private|override|async)\s+){0,3}(\w+)\s*\([^()]{0,200}\)\s*(?::[^{;]{1,80})?\{/g;

/** Methods that nothing calls and that look like a hook. They override nothing, and no compiler objects. */
export function misspeltHooks(
  program: readonly ModuleText[],
  hooks: readonly string[],
): MisspeltHook[] {
  const used = new Set(
    program.flatMap(codeLines).flatMap((code) => code.match(/(?<=\.)\w+/g) ?? []),
  );
  return program.flatMap((module) =>
    codeLines(module).flatMap((code, index) =>
      [...code.slice(0, 1000).matchAll(METHOD)].flatMap(([, method = '']) => {
        if (hooks.includes(method) || used.has(method)) return [];
        const initial = method[0]!.toLowerCase();
        const alike = hooks.filter(
          (each) => each[0] === initial && Math.abs(each.length - method.length) < 2,
        );
        const hook = nearestWord(method, alike);
        if (hook === undefined && !/^on[A-Z_]/.test(method)) return [];
        const message = `nothing calls ${method}()`;
        const hint = hook ? `did you mean ${hook}()?` : `the game calls ${listed(hooks)}`;
        const place = { line: index + 1, excerpt: module.text.split('\n')[index] };
        const diagnostic = { severity: 'warning', message, hint, ...place } as const;
        return { path: module.path, hook, diagnostic };
      }),
    ),
  );
}
