import { spawnSync } from 'node:child_process';
import type { Message } from '../../process/child-link.ts';
import type { Launch } from '../../process/launch.ts';

const known = new Map<string, string | undefined>();

/** "MyAI.cpp:12": the innermost of a crash's addresses in the user's code, if addr2line is there. */
function placeOfCrash(program: string, stack: readonly unknown[]): string | undefined {
  const args = ['-e', program, ...stack.map((address) => Number(address).toString(16))];
  const key = args.join(' ');
  if (stack.length > 0 && !known.has(key)) {
    const { stdout } = spawnSync('addr2line', args, { encoding: 'utf8', timeout: 30_000 });
    known.set(key, /\/draft-\w+\/(?:\.\/)?src\/(?:.*\/)?(.+:[1-9]\d*)/.exec(stdout ?? '')?.[1]);
  }
  return known.get(key);
}

/** Our kits report a fault with the addresses of its calls. This adds the place that they mean. */
export function withCrashPlace(message: Message, { binary, blame }: Launch): Message {
  if (!Array.isArray(message.stack)) return message;
  return { ...message, at: (binary && placeOfCrash(binary, message.stack)) ?? blame };
}
