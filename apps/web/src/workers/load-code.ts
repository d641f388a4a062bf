// Users' code in a worker, always in the sandbox.
import type { Diagnostic, RobotTypes, Scenario } from '@robotwar/core';
import { duelScenario } from '@robotwar/core/internal/contests';
import type { Locate } from '@robotwar/core/internal/engine';
import type { RobotFile } from '@robotwar/sandbox';
import type { AgentFile } from '@robotwar/sandbox/agents';
import { AGENT_FILE, ROBOT_FILE } from './code-report.ts';

export interface LoadedRobots {
  /** Of the first file. */
  readonly warnings: readonly Diagnostic[];
  readonly files: readonly RobotFile[];
  /** Where two files export one name, the first has it. */
  readonly types: RobotTypes;
  readonly locate: Locate | undefined;
}

/** Loads files for a scenario's battles or, without one, for duels of teams. Throws an `InputError`. */
export async function loadRobots(
  codes: readonly string[],
  scenario?: Scenario,
  team = 1,
): Promise<LoadedRobots> {
  if (codes.length === 0) return { warnings: [], files: [], types: {}, locate: undefined };
  const { compile, HOOKS_OF, MachinePool, misspeltHooks, sandboxedRobots } =
    await import('@robotwar/sandbox');
  const pool = new MachinePool();
  const files: RobotFile[] = [];
  let warnings: Diagnostic[] | undefined;
  for (const content of codes) {
    const path = files.length === 0 ? ROBOT_FILE : `Robot${files.length + 1}.ts`;
    const program = compile({ path, content });
    warnings ??= misspeltHooks(program, HOOKS_OF.robot).map(({ diagnostic }) => diagnostic);
    files.push(await sandboxedRobots(program, { pool }));
    const [type] = Object.keys(files.at(-1)!.types);
    await files.at(-1)!.prepare(scenario ?? duelScenario([type!], undefined, team));
  }
  const types = Object.fromEntries(
    files.toReversed().flatMap((file) => Object.entries(file.types)),
  );
  await pool.reserve(
    scenario?.robots.filter(({ type }) => Object.hasOwn(types, type)).length ?? team * codes.length,
  );
  return { warnings: warnings!, files, types, locate: files[0]!.locate };
}

/** Throws an `InputError`. */
export async function loadAgent(code: string): Promise<AgentFile & { warnings: Diagnostic[] }> {
  const [{ compile, HOOKS_OF, misspeltHooks }, { sandboxedAgent }] = await Promise.all([
    import('@robotwar/sandbox'),
    import('@robotwar/sandbox/agents'),
  ]);
  const program = compile({ path: AGENT_FILE, content: code });
  const warnings = misspeltHooks(program, HOOKS_OF.agent).map(({ diagnostic }) => diagnostic);
  return { ...(await sandboxedAgent(program)), warnings };
}
