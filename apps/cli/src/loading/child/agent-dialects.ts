import type { Percept } from '@robotwar/wumpus';
import type { AgentContext } from '@robotwar/wumpus/internal/agents';
import type { AgentCall } from '@robotwar/sandbox/agents';
import type { ChildLink, Message, Reply } from './child-link.ts';

/** Begins a world, and returns the way to pass on a call. Not every call has a reply. */
export type Dialect = (context: AgentContext) => (call: AgentCall) => Reply | undefined;

/** The JSON lines of the manual. */
export function jsonDialect(link: ChildLink): Dialect {
  return ({ rules, size = null, seed }) => {
    link.tell({ type: 'start', rules: rules.name, size, seed });
    return ({ method, ...facts }) => link.ask({ type: method, ...facts });
  };
}

const MOST_TURNS_AHEAD = 3;

function bitsOf({ stench, breeze, glitter, bump, scream }: Percept): number {
  return +stench + 2 * +breeze + 4 * +glitter + 8 * +bump + 16 * +scream;
}

/**
 * What our own hosts in Python, C++ and Java read. It needs no JSON parser and fewer round trips:
 *
 *     w SEED         a new world
 *     i              a new try
 *     p BITS AHEAD   a percept, answered with {"action": ...}
 *     g SCORE        the try is over, answered with {}; only if the first message has "gameOver"
 *
 * A turn changes no sense, and only ends a bump or a scream. So after a turn the host asks its
 * agent again and answers again without being asked, up to AHEAD times. It holds those answers
 * back for up to 50 ms, to write them together: each write costs a switch between processes.
 */
export function briefDialect(link: ChildLink, hello: Message): Dialect {
  /** How many more times the host may answer unasked. */
  let ahead = 0;

  function noteTurn(reply: Reply, allowed: number): Reply {
    if (reply.message.action === 'left' || reply.message.action === 'right') ahead = allowed;
    return reply;
  }

  function receiveUnasked(): Reply {
    const allowed = ahead - 1;
    ahead = 0;
    return noteTurn(link.receive(), allowed);
  }

  return ({ rules, seed }) => {
    // No host may run ahead into a move that the game will not have.
    const lastSafeMove =
      Math.min(rules.maxActions, -(rules.lowestScore ?? -Infinity)) -
      rules.arrows * rules.arrowCost -
      MOST_TURNS_AHEAD;
    let moves = 0;
    link.tell(`w ${seed}`);

    function process(percept: Percept): Reply {
      const allowed = moves++ < lastSafeMove ? MOST_TURNS_AHEAD : 0;
      if (ahead > 0) return receiveUnasked();
      return noteTurn(link.ask(`p ${bitsOf(percept)} ${allowed}`), allowed);
    }

    return (call) => {
      if (call.method === 'process') return process(call.percept);
      if (call.method === 'gameOver')
        return hello.gameOver ? link.ask(`g ${call.score}`) : undefined;
      // A viewer may have left the last game just after a turn.
      while (ahead > 0) receiveUnasked();
      moves = 0;
      link.tell('i');
      return undefined;
    };
  };
}
