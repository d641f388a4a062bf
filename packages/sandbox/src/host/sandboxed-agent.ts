import type { AgentContext } from '@robotwar/wumpus/internal/agents';
import { checkedAnswer, chooseAgent, type ExportedAgent } from '../program/exported-agent.ts';
import type { Program } from '../program/program.ts';
import { SANDBOX_LIMITS } from '../program/limits.ts';
import { Order, Request, Slot } from '../protocol/mailbox.ts';
import { StandInAgent, type AgentFile, type Connect } from '../remote/stand-in-agent.ts';
import { SandboxFailure } from '../remote/remotes.ts';
import { LoadedProgram, type Metered } from './loaded-program.ts';
import { MachinePool } from './machine-pool.ts';

/** Loads a program's agent, to run metered, in one world at a time. Throws an `InputError`. */
export async function sandboxedAgent(
  program: Program,
  className?: string,
  pool = new MachinePool(),
): Promise<AgentFile & Metered> {
  const [machine, script] = await Promise.all([pool.spare(), import('embedded:agent')]);
  const loaded = new LoadedProgram(program, 'agent');
  const choice = loaded.load(machine, script.default, (agents) =>
    chooseAgent(program, agents as ExportedAgent[], className),
  );
  let current: AgentContext | undefined;

  function order(subject: number, data: object): { action?: unknown } | null {
    machine.refuel(SANDBOX_LIMITS.fuelPerMove);
    try {
      return JSON.parse(machine.order(subject, JSON.stringify(data))!) as object | null;
    } catch (thrown) {
      throw loaded.faultOf(thrown);
    } finally {
      loaded.fuelBurnt += SANDBOX_LIMITS.fuelPerMove - machine.fuel;
    }
  }

  function serve(text = ''): void {
    const isDrawing = machine.mailbox[Slot.subject] === Request.draw;
    if (isDrawing) return current?.draw?.(() => machine.takeDrawing());
    try {
      current?.say(JSON.parse(text) as string);
    } catch {
      // Only a guest that has tampered with JSON sends anything else.
    }
  }

  machine.onRequest = (text) => void serve(text);
  const connect: Connect = (context) => {
    current = context;
    machine.restore(loaded.image.snapshot);
    const { rules, size, seed } = context;
    order(Order.build, { name: choice.name, rules: rules.name, size, seed });
    return (call) => {
      if (current !== context) throw new SandboxFailure('its sandbox has gone on to another world');
      return checkedAnswer(program, call, order(Order.agent, call)?.action);
    };
  };
  return { ...choice, agent: () => new StandInAgent(connect), fuelBurnt: () => loaded.fuelBurnt };
}
