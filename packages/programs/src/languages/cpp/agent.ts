import { inputError } from '@robotwar/core/internal/support';
import type { Entry } from '../../loading/child/launch.ts';
import { chooseAgent, heirsOfAgent } from '../build/agent-class.ts';
import { codeOf, type Files } from '../build/sources.ts';

const SHELL_AGENTS = ['RandomAI', 'ManualAI'];

/** What turns a user's C++ into a program that plays its agent. */
export interface CppAgent {
  /** Code to compile after the user's file, as a part of it. */
  readonly adapter: string;
  readonly flags: readonly string[];
  /** The host's first message. */
  readonly hello: object;
}

/** Finds an agent for UC Irvine's shell or for Holder's simulator. Throws an `InputError`. */
export function cppAgent(entry: Entry, sources: Files): CppAgent {
  const code = [...sources.values()].map((text) => codeOf(text)).join('\n');
  const declarations = code.matchAll(/\b(?:class|struct)\s+(\w+)[\s\w]*:[\s\w]*?(\w+)\s*[{,]/g);
  const heirs = heirsOfAgent([...declarations].map(([, name, parent]) => [name!, parent!]));
  const own = heirs.filter((name) => !SHELL_AGENTS.includes(name));
  const isUci = /\bgetAction\s*\(/.test(code) && own.length > 0;
  if (!isUci && !/\bProcess\s*\(/.test(code)) {
    const hint =
      'write a class MyAI : public Agent with getAction, or a class Agent with Process, and keep its header beside it';
    throw inputError(entry.path, 'it has no agent', hint);
  }
  const { name, others } = chooseAgent(entry, isUci ? own : ['Agent']);
  return {
    adapter: `#define ROBOTWAR_AGENT ${name}\n#include <robotwar_${isUci ? 'uci' : 'holder'}.h>\n`,
    flags: [
      // The file may have a main of its own, for trying it out.
      '-Dmain=robotwar_users_main',
      ...(/\brandom_device\b/.test(code) ? ['-include', 'kit/robotwar_device.h'] : []),
      // A crash's addresses are then those of the file.
      ...(process.platform === 'linux' ? ['-no-pie'] : []),
    ],
    hello: {
      protocol: 2,
      agent: name,
      others,
      rules: isUci ? 'uci' : 'textbook',
      gameOver: !isUci,
    },
  };
}
