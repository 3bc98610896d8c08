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

function lockLimitOf(pid: number): string | undefined {
  return /^Max file locks +(\S+)/m.exec(readProcessFile(pid, 'limits'))?.[1];
}

function setOwnLockLimit(limit: string): boolean {
  const args = ['--pid', String(process.pid), `--locks=${limit}:`];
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
   * to it. The mark is a huge limit on file locks, which Linux does not enforce. Unlike a variable,
   * which serves where `prlimit` is missing, it survives an agent that cleans its tools' environment.
   */
  startMarked(start: (variables?: NodeJS.ProcessEnv) => ChildProcess): ChildProcess {
    const ownLimit = lockLimitOf(process.pid);
    if (ownLimit === undefined || !setOwnLockLimit(this.#mark)) {
      return start({ [MARK_VARIABLE]: this.#mark });
    }
    try {
      return start();
    } finally {
      setOwnLockLimit(ownLimit);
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
    if (lockLimitOf(pid) === this.#mark) return true;
    return readProcessFile(pid, 'environ').includes(`${MARK_VARIABLE}=${this.#mark}\0`);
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
