import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessEntry {
  readonly pid: number;
  readonly parentPid: number;
  readonly groupId: number;
  /** When it started, in the kernel's ticks since boot. Only /proc gives it. */
  readonly startTicks: number | undefined;
}

/** Empty for a process that is gone or is another user's, and on a system with no /proc. */
export function readProcessFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'latin1');
  } catch {
    return '';
  }
}

/** Linux's stat file and `ps` both give a state, a parent and a group. Z is dead already. */
function entryOf(pid: number, text: string): ProcessEntry | undefined {
  const fields = text.trim().split(/\s+/);
  const [state = '', parentPid, groupId] = fields;
  if (groupId === undefined || state.startsWith('Z')) return undefined;
  const startTicks = fields[19] === undefined ? undefined : Number(fields[19]);
  return { pid, parentPid: Number(parentPid), groupId: Number(groupId), startTicks };
}

/** A process that is alive, as /proc describes it. */
export function processAt(pid: number): ProcessEntry | undefined {
  const stat = readProcessFile(pid, 'stat');
  // The program's name comes first, in brackets, and may hold any character.
  return entryOf(pid, stat.slice(stat.lastIndexOf(')') + 1));
}

/** Linux only. */
export function listPids(): number[] {
  return readdirSync('/proc').map(Number).filter(Number.isInteger);
}

function listFromPs(): ProcessEntry[] {
  const columns = ['pid=', 'state=', 'ppid=', 'pgid='].flatMap((column) => ['-o', column]);
  const listing = spawnSync('ps', ['-A', ...columns], { encoding: 'utf8' }).stdout ?? '';
  const rows = [...listing.matchAll(/^ *(\d+) (.*)$/gm)];
  return rows.flatMap(([, pid, fields = '']) => entryOf(Number(pid), fields) ?? []);
}

/** The processes that are alive. Small Linux images have no `ps`, and macOS has no /proc. */
export function listProcesses(): ProcessEntry[] {
  return process.platform === 'linux'
    ? listPids().flatMap((pid) => processAt(pid) ?? [])
    : listFromPs();
}
