import type { ChildProcess } from 'node:child_process';
import { basename } from 'node:path';
import { GroupWitness } from './groupWitness.js';
import { listProcesses, readProcessFile } from '@tidepet/machine';

const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const OTHER_SIGNALS: readonly NodeJS.Signals[] = [
  'SIGUSR1',
  'SIGUSR2',
  'SIGALRM',
  'SIGABRT',
  'SIGWINCH',
];

/**
 * Node forgets at its start which signals were ignored. What is left to go by is the program that
 * the shell says it ran, and the lowest bit of the signals that the parent ignores.
 */
function isUnderNohup(): boolean {
  if (basename(process.env._ ?? '') === 'nohup') return true;
  return /^SigIgn:.*[13579bdf]$/m.test(readProcessFile(process.ppid, 'status'));
}

/** `timeout` and interactive shells make a group of their own. */
function hasLeftGroup(child: ChildProcess): boolean {
  const pair = listProcesses().filter(({ pid }) => pid === child.pid || pid === process.pid);
  return pair[0]?.groupId !== pair[1]?.groupId;
}

/**
 * Makes each signal that this process gets reach the command once. Make it before the command
 * starts, so that no signal can end this process and leave the command behind.
 */
export class SignalRelay {
  readonly #ignoresHangUp = isUnderNohup();
  readonly #witness: GroupWitness | undefined;
  #child: ChildProcess | undefined;

  constructor(onEndingSignal: (signal: NodeJS.Signals) => void) {
    if (process.platform === 'win32') {
      // The console tells every process of Ctrl-C, and there are no other signals to pass on.
      process.on('SIGINT', () => onEndingSignal('SIGINT'));
      return;
    }
    const signals = [...ENDING_SIGNALS, ...OTHER_SIGNALS];
    this.#witness = new GroupWitness(signals);
    for (const signal of signals) {
      const isIgnored = signal === 'SIGHUP' && this.#ignoresHangUp;
      process.on(signal, () => {
        if (ENDING_SIGNALS.includes(signal) && !isIgnored) onEndingSignal(signal);
        void this.#relay(signal);
      });
    }
  }

  /** The command as it must be started. Node's children never inherit an ignored signal. */
  launcherFor(command: readonly string[]): readonly string[] {
    if (!this.#ignoresHangUp) return command;
    return ['/bin/sh', '-c', 'trap "" HUP; exec "$@"', 'tidepet', ...command];
  }

  /** Undefined if the command could not be started. */
  relayTo(child: ChildProcess | undefined): void {
    if (child?.pid === undefined) return this.#witness?.close();
    this.#child = child;
    this.#witness?.watchOver(child.pid);
    child.once('exit', () => this.#witness?.close());
  }

  async #relay(signal: NodeJS.Signals): Promise<void> {
    const wasForGroup = await this.#witness?.hasSeen(signal);
    const child = this.#child;
    if (child !== undefined && (!wasForGroup || hasLeftGroup(child))) child.kill(signal);
  }
}
