import { existsSync, readFileSync } from 'node:fs';
import { attempt } from '../system/attempt.ts';
import { namesIn } from '../system/paths.ts';

/** The unit of the times in /proc, on every processor that Node runs on. */
const TICKS_A_SECOND = 100;

/** A process and all that it has started. */
export interface ProcessFamily {
  cpuSeconds(): number;
  /** Whether none of its threads has a core or waits for one. */
  isIdle(): boolean;
}

/** Of a process or thread; undefined if it has gone. The fields are those of proc_pid_stat(5). */
function statusOf(id: string) {
  const line = attempt(() => readFileSync(`/proc/${id}/stat`, 'utf8'));
  if (line === undefined) return undefined;
  // The program's name comes first, and may itself hold spaces and brackets.
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  // Of all its threads, and of the children that it has waited for.
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { id, isRunnable: fields[0] === 'R', parent: fields[1], session: fields[3], ticks };
}

const isRunnable = (pid: string): boolean =>
  namesIn(`/proc/${pid}/task`).some((thread) => statusOf(`${pid}/task/${thread}`)?.isRunnable);

/** The family of a session's leader. Undefined where the system has no /proc to tell about it. */
export function familyOf(leader: number): ProcessFamily | undefined {
  if (!existsSync('/proc/self/stat')) return undefined;
  const root = String(leader);
  // Parents come first, so a child that ends during a reading is not counted twice.
  const members = new Set([root]);
  let seen = new Set<string>();
  let mostTicks = 0;

  function findMembers(): string[] {
    const pids = namesIn('/proc').filter((name) => /^\d+$/.test(name));
    const newcomers = pids.filter((pid) => !seen.has(pid)).flatMap((pid) => statusOf(pid) ?? []);
    seen = new Set(pids);
    for (const member of members) {
      if (!seen.has(member)) members.delete(member);
      for (const { id, parent, session } of newcomers)
        if (parent === member || session === root) members.add(id);
    }
    return [...members];
  }

  return {
    cpuSeconds() {
      const ticks = findMembers().reduce((sum, pid) => sum + (statusOf(pid)?.ticks ?? 0), 0);
      mostTicks = Math.max(mostTicks, ticks);
      return mostTicks / TICKS_A_SECOND;
    },
    isIdle: () => !findMembers().some(isRunnable),
  };
}
