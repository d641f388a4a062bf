import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** The unit of the times in /proc, on every processor that Node runs on. */
const TICKS_A_SECOND = 100;

interface Status {
  readonly parent: string;
  readonly session: string;
  /** Of all its threads, and of the children that it has waited for. */
  readonly ticks: number;
}

/** Undefined if the process has gone. The fields are those of proc_pid_stat(5). */
function statusOf(pid: string): Status | undefined {
  let line: string;
  try {
    line = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return undefined;
  }
  // The program's name comes first, and may itself hold spaces and brackets.
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
  return { parent: fields[1]!, session: fields[3]!, ticks };
}

/**
 * Returns a function that reads the CPU seconds of a session's leader and all that it has started.
 * Undefined where the system has no /proc to tell them.
 */
export function cpuTimeOf(leader: number): (() => number) | undefined {
  if (!existsSync('/proc/self/stat')) return undefined;
  const root = String(leader);
  // Parents come first, so a child that ends during a reading is not counted twice.
  const members = new Set([root]);
  let seen = new Set<string>();

  function findMembers(): void {
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
    const newcomers = pids
      .filter((pid) => !seen.has(pid))
      .map((pid) => [pid, statusOf(pid)] as const);
    seen = new Set(pids);
    for (const member of members) {
      if (!seen.has(member)) members.delete(member);
      for (const [pid, status] of newcomers)
        if (status?.parent === member || status?.session === root) members.add(pid);
    }
  }

  let most = 0;
  return () => {
    findMembers();
    const ticks = [...members].reduce((sum, pid) => sum + (statusOf(pid)?.ticks ?? 0), 0);
    most = Math.max(most, ticks);
    return most / TICKS_A_SECOND;
  };
}
