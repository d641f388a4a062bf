import * as core from '@robotwar/core';
import { shorten } from '@robotwar/core/internal/support';
import * as wumpus from '@robotwar/wumpus';
import {
  agentCaller,
  exportedAgent,
  type AgentCall,
  type AgentType,
} from '../program/exported-agent.ts';
import { Order } from '../protocol/mailbox.ts';
import { askHost, serve } from './guest.ts';

interface Setting {
  readonly rules: wumpus.RulesName;
  readonly size: wumpus.Size | undefined;
  readonly seed: number;
}

/** More than a game keeps of a remark. */
const LONGEST_TEXT = 1000;

const brief = (value: unknown): string => shorten(String(value), LONGEST_TEXT);

let type: AgentType;
let callAgent: ReturnType<typeof agentCaller>;

function build({ rules, size, seed }: Setting): void {
  const say = (text: string): void => void askHost(JSON.stringify(brief(text)));
  const random = new core.Random(seed);
  callAgent = agentCaller(type, { rules: wumpus.RULES[rules], size, seed, random, say });
}

serve({
  libraries: { '@robotwar/wumpus': wumpus, '@robotwar/core': core },
  load(classes) {
    const found = exportedAgent(classes);
    type = found[1];
    return found[0];
  },
  obey(order, data) {
    if (order === Order.build) return build(data);
    return { action: callAgent(data as AgentCall) };
  },
});
