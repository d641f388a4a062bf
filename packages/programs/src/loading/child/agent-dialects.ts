import type { Percept } from '@robotwar/wumpus';
import type { AgentContext } from '@robotwar/wumpus/internal/agents';
import type { AgentCall } from '@robotwar/sandbox/agents';
import type { ChildLink, Message, Reply } from '../../process/child-link.ts';

/** Begins a world, and returns the way to pass on a call. Not every call has a reply. */
export type Dialect = (context: AgentContext) => (call: AgentCall) => Reply | undefined;

/** The JSON lines of the manual. */
export function jsonDialect(link: ChildLink): Dialect {
  return ({ rules, size = null, seed }) => {
    link.tell({ type: 'start', rules: rules.name, size, seed });
    return ({ method, ...facts }) => link.ask({ type: method, ...facts });
  };
}

const MOST_AHEAD = 20;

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
 * After a turn, or a step to a cell where the agent has been, the host knows the next percept: in
 * every rule set nothing moves, and a dead Wumpus still stinks. It then adds "more": true and answers
 * again unasked, up to AHEAD times. It holds such answers back for up to 50 ms, since each write
 * costs a switch between processes. That saves a quarter or more of the CPU time of `wumpus eval`.
 */
export function briefDialect(link: ChildLink, hello: Message, isWatched = false): Dialect {
  // One game alone goes move by move, so that it shows exactly where an agent hangs.
  const mostAhead = isWatched ? 0 : MOST_AHEAD;
  return ({ rules, seed }) => {
    // No host may run ahead into a move that the game will not have.
    const mostMoves = Math.min(rules.maxActions, -(rules.lowestScore ?? -Infinity));
    const sureMoves = mostMoves - rules.arrows * rules.arrowCost;
    let moves = 0;
    let hasMore = false;
    link.tell(`w ${seed}`);
    return (call) => {
      if (call.method === 'gameOver')
        return hello.gameOver ? link.ask(`g ${call.score}`) : undefined;
      if (call.method === 'initialize') {
        moves = 0;
        return void link.tell('i');
      }
      const ahead = ++moves + mostAhead < sureMoves ? mostAhead : 0;
      const reply = hasMore ? link.receive() : link.ask(`p ${bitsOf(call.percept)} ${ahead}`);
      hasMore = reply.message.more === true;
      return reply;
    };
  };
}
