import * as core from '@robotwar/core';
import { shorten } from '@robotwar/core/internal/support';
import * as wumpus from '@robotwar/wumpus';
import { agentCaller, exportedAgents, type AgentType } from '../program/exported-agent.ts';
import { Order, Request } from '../protocol/mailbox.ts';
import { offerDrawing as draw, serve, tell } from './guest.ts';

interface Setting {
  readonly name: string;
  readonly rules: wumpus.RulesName;
  readonly size: wumpus.Size | undefined;
  readonly seed: number;
}

/** More than a game keeps of a remark. */
const LONGEST_TEXT = 1000;

const say = (text: string): void => tell(Request.print, shorten(String(text), LONGEST_TEXT));

let types: ReadonlyMap<string, unknown>;
let callAgent: ReturnType<typeof agentCaller>;

function build({ name, rules, size, seed }: Setting): void {
  const context = { rules: wumpus.RULES[rules], size, seed, random: new core.Random(seed) };
  callAgent = agentCaller(types.get(name) as AgentType, { ...context, say, draw });
}

serve({
  libraries: { '@robotwar/wumpus': wumpus, '@robotwar/core': core },
  load(classes) {
    types = classes;
    return exportedAgents(classes);
  },
  obey: (order, data) => (order === Order.build ? build(data) : { action: callAgent(data) }),
});
