import { spawnSync, type ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, readProcessFile } from '@tidepet/machine';

/** From SIGTERM to SIGKILL. */
const GRACE_MS = 1000;
/** A process that outlives SIGKILL for this long is another user's, or is stuck in the kernel. */
const FORCE_MS = 3000;
const POLL_MS = 50;
const MARK_VARIABLE = 'TIDEPET_RUN_MARK';

/** Limits that do nothing when they are huge, by their names for `prlimit` and in /proc. */
const MARK_LIMITS = [
  { option: 'locks', label: 'Max file locks' },
  { option: 'rttime', label: 'Max realtime timeout' },
  { option: 'rss', label: 'Max resident set' },
] as const;

/** The soft values of `MARK_LIMITS`, in their order. */
function markLimitsOf(pid: number): (string | undefined)[] {
  const limits = readProcessFile(pid, 'limits');
  return MARK_LIMITS.map(({ label }) => new RegExp(`^${label} +(\\S+)`, 'm').exec(limits)?.[1]);
}

function setOwnLimit(option: string, limit: string): boolean {
  const args = ['--pid', String(process.pid), `--${option}=${limit}:`];
  return spawnSync('prlimit', args, { stdio: 'ignore' }).status === 0;
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended by itself, or it is not ours to end.
  }
}

/** A command, and all the processes that it has started. */
export class ProcessTree {
  readonly #mark = String(randomInt(2 ** 40, 2 ** 47));
  /** Those found so far. A process stays in it when its parent is ended before it. */
  #members = new Set<number>();

  /**
   * Starts the command with a mark that its descendants inherit, since a daemon keeps no other tie
   * to it. The mark is a huge value of a resource limit. Unlike a variable, which serves where
   * `prlimit` is missing, it survives an agent that cleans its tools' environment. An outer run's
   * mark must stay too, so this takes a limit that is still free, or adds to the variable.
   */
  startMarked(start: (variables?: NodeJS.ProcessEnv) => ChildProcess): ChildProcess {
    const free = MARK_LIMITS[markLimitsOf(process.pid).indexOf('unlimited')];
    if (free === undefined || !setOwnLimit(free.option, this.#mark)) {
      const marks = [process.env[MARK_VARIABLE], this.#mark].filter(Boolean);
      return start({ [MARK_VARIABLE]: marks.join(',') });
    }
    try {
      return start();
    } finally {
      setOwnLimit(free.option, 'unlimited');
    }
  }

  /** Asks each process to end, and kills what is left. It gives the number that outlived that. */
  async end(rootPid: number): Promise<number> {
    if (process.platform === 'win32') {
      spawnSync('taskkill', ['/pid', String(rootPid), '/t', '/f'], { stdio: 'ignore' });
      return 0;
    }
    this.#members.add(rootPid);
    for (const pid of this.#findMembers()) send(pid, 'SIGTERM');
    const startMs = performance.now();
    for (;;) {
      await sleep(POLL_MS);
      const waitedMs = performance.now() - startMs;
      const members = this.#findMembers();
      if (members.size === 0 || waitedMs > GRACE_MS + FORCE_MS) return members.size;
      if (waitedMs >= GRACE_MS) members.forEach((pid) => send(pid, 'SIGKILL'));
    }
  }

  #isMarked(pid: number): boolean {
    if (pid === process.pid) return false;
    if (markLimitsOf(pid).includes(this.#mark)) return true;
    const variables = readProcessFile(pid, 'environ').split('\0');
    const marks = variables.find((variable) => variable.startsWith(`${MARK_VARIABLE}=`));
    return marks?.split(/[=,]/).includes(this.#mark) ?? false;
  }

  #findMembers(): Set<number> {
    const alive = listProcesses();
    const pids = alive.map(({ pid }) => pid);
    const members = new Set(pids.filter((pid) => this.#members.has(pid) || this.#isMarked(pid)));
    // A set's loop also visits what is added during it, so this reaches every generation.
    for (const member of members) {
      for (const { pid, parentPid } of alive) if (parentPid === member) members.add(pid);
    }
    this.#members = members;
    return members;
  }
}
