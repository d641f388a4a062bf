import * as core from '@robotwar/core';
import { shorten } from '@robotwar/core/internal/support';
import * as wumpus from '@robotwar/wumpus';
import {
  agentCaller,
  exportedAgents,
  type AgentCall,
  type AgentType,
} from '../program/exported-agent.ts';
import { Order, Request, Slot } from '../protocol/mailbox.ts';
import { askHost, mailbox, offerDrawing, serve } from './guest.ts';

interface Setting {
  readonly name: string;
  readonly rules: wumpus.RulesName;
  readonly size: wumpus.Size | undefined;
  readonly seed: number;
}

/** More than a game keeps of a remark. */
const LONGEST_TEXT = 1000;

const brief = (value: unknown): string => shorten(String(value), LONGEST_TEXT);

function say(text: string): void {
  const json = JSON.stringify(brief(text));
  mailbox[Slot.subject] = Request.print;
  askHost(json);
}

let types: ReadonlyMap<string, unknown>;
let callAgent: ReturnType<typeof agentCaller>;

function build({ name, rules, size, seed }: Setting): void {
  const random = new core.Random(seed);
  const type = types.get(name) as AgentType;
  callAgent = agentCaller(type, {
    rules: wumpus.RULES[rules],
    size,
    seed,
    random,
    say,
    draw: offerDrawing,
  });
}

serve({
  libraries: { '@robotwar/wumpus': wumpus, '@robotwar/core': core },
  load(classes) {
    types = classes;
    return exportedAgents(classes);
  },
  obey(order, data) {
    if (order === Order.build) return build(data);
    return { action: callAgent(data as AgentCall) };
  },
});
