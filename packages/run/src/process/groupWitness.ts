import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/**
 * It prints the name of each signal that it gets, and answers each line with `done`. Its input ends
 * only if Tidepet is killed outright, and it then passes that on too.
 */
const SCRIPT = `
for name; do trap "echo SIG$name; woken=1" "$name"; done
while :; do
  if read -r line; then pid=\${line:-$pid}; echo done
  elif [ -n "$woken" ]; then woken=
  else kill -KILL "$pid"; exit
  fi
done`;

/**
 * A shell in this process's group. Node is not told whether a signal was sent to it alone or to its
 * whole group, as Ctrl-C is. The witness gets only the second kind.
 */
export class GroupWitness {
  readonly #shell;
  readonly #seen: string[] = [];
  readonly #awaitingAnswer: (() => void)[] = [];
  #isGone = false;

  constructor(signals: readonly NodeJS.Signals[]) {
    const names = signals.map((signal) => signal.slice('SIG'.length));
    this.#shell = spawn('/bin/sh', ['-c', SCRIPT, 'tidepet', ...names], {
      cwd: '/',
      env: {},
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const leave = (): void => {
      this.#isGone = true;
      for (const answer of this.#awaitingAnswer.splice(0)) answer();
    };
    this.#shell.on('error', leave).on('close', leave);
    this.#shell.stdin.on('error', () => undefined);
    createInterface(this.#shell.stdout).on('line', (line) => {
      if (line === 'done') this.#awaitingAnswer.shift()?.();
      else this.#seen.push(line);
    });
  }

  /** The process to kill if this one is killed. */
  watchOver(pid: number): void {
    void this.#tell(String(pid));
  }

  /** Ask once for each signal that this process gets. */
  async hasSeen(signal: NodeJS.Signals): Promise<boolean> {
    await this.#tell('');
    const index = this.#seen.indexOf(signal);
    if (index >= 0) this.#seen.splice(index, 1);
    return index >= 0;
  }

  close(): void {
    this.#shell.kill('SIGKILL');
  }

  #tell(line: string): Promise<void> {
    return new Promise((resolve) => {
      if (this.#isGone) return resolve();
      this.#awaitingAnswer.push(resolve);
      this.#shell.stdin.write(`${line}\n`);
    });
  }
}
