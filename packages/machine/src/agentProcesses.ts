import { readlinkSync } from 'node:fs';
import { uptime } from 'node:os';
import { parse } from 'node:path';
import { listPids, processAt, readProcessFile } from './processTable.js';

export const HAS_PROC = process.platform === 'linux';
/** Linux counts a process's times in these, whatever the kernel's own rate. */
const TICK_MS = 10;
/** The hook's shell, a launcher or two, and the agent. */
const MAX_ANCESTORS = 5;

export interface AgentProcess {
  readonly pid: number;
  /** When it started, where the system says, so that a later process with its id is not it. */
  readonly startTicks?: number | undefined;
}

export interface RunningProgram {
  readonly process: AgentProcess;
  readonly workingFolder: string;
  readonly startedAtEpochMs: number;
}

export function isAlive({ pid, startTicks }: AgentProcess): boolean {
  if (startTicks !== undefined) return processAt(pid)?.startTicks === startTicks;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Nearest first. A hook in a container or on another machine has none here. */
export function ancestorsOf(pid: number, parentPid: number): AgentProcess[] {
  if (!HAS_PROC)
    return [pid, parentPid].every((id) => isAlive({ pid: id })) ? [{ pid: parentPid }] : [];
  if (processAt(pid)?.parentPid !== parentPid) return [];
  const ancestors: AgentProcess[] = [];
  for (let next = parentPid; next > 1 && ancestors.length < MAX_ANCESTORS;) {
    const stat = processAt(next);
    if (stat === undefined) break;
    ancestors.push({ pid: next, startTicks: stat.startTicks });
    next = stat.parentPid;
  }
  return ancestors;
}

function programAt(pid: number, names: readonly string[]): RunningProgram | undefined {
  try {
    const words = readProcessFile(pid, 'cmdline').split('\0');
    // A script's name follows that of its interpreter, and any flags for that.
    const [first = '', second = ''] = words.filter((word) => !word.startsWith('-'));
    const program = parse(first).name === 'node' ? second : first;
    const startTicks = names.includes(parse(program).name) ? processAt(pid)?.startTicks : undefined;
    if (startTicks === undefined) return undefined;
    return {
      process: { pid, startTicks },
      workingFolder: readlinkSync(`/proc/${pid}/cwd`),
      startedAtEpochMs: Date.now() - uptime() * 1000 + startTicks * TICK_MS,
    };
  } catch {
    return undefined;
  }
}

/** This user's processes of these programs, the newest first, less their launchers. Linux only. */
export function runningPrograms(names: readonly string[]): RunningProgram[] {
  const pids = HAS_PROC ? listPids() : [];
  const programs = pids.flatMap((pid) => programAt(pid, names) ?? []);
  const launchers = new Set(programs.map((program) => processAt(program.process.pid)?.parentPid));
  return programs
    .filter((program) => !launchers.has(program.process.pid))
    .sort((left, right) => right.startedAtEpochMs - left.startedAtEpochMs);
}
