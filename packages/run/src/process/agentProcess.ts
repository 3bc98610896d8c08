import type { ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
// On Windows, Node's own `spawn` cannot start the `.cmd` files that npm installs.
import spawn from 'cross-spawn';
import {
  afterFailedWrite,
  afterStalledReader,
  exitOf,
  failedToStart,
  type ProcessExit,
} from './ending.js';
import { openOutputPipe } from './outputPipe.js';
import { OutputRelay } from './outputRelay.js';
import { ProcessTree } from './processTree.js';
import { SignalRelay } from './signalRelay.js';

export interface ProcessOptions {
  readonly cwd?: string | undefined;
  readonly env?: NodeJS.ProcessEnv | undefined;
  /** Gets the command's standard output unchanged, and is left open. The default is this process's. */
  readonly output?: Writable | undefined;
  /**
   * For a program that only wraps the command. From now on, a signal to this process reaches the
   * command once, and no longer ends this process.
   */
  readonly forwardSignals?: boolean | undefined;
}

interface AgentOptions extends ProcessOptions {
  /** Marks the command's processes, so that `stop` finds those that have left its tree too. */
  readonly mayBeStopped: boolean;
  readonly onOutput: (chunk: Buffer) => void;
}

/** A command whose input and output are passed through. */
export class AgentProcess {
  /** Never rejects. */
  readonly ended: Promise<ProcessExit>;
  readonly #tree = new ProcessTree();
  #child: ChildProcess | undefined;
  #output: OutputRelay | undefined;
  #endingSignal: NodeJS.Signals | undefined;
  #stopping: Promise<number> | undefined;

  constructor(command: readonly string[], options: AgentOptions) {
    const running = this.#run(command, options);
    this.ended = running.catch((error) => failedToStart(error, command[0] ?? ''));
  }

  get isOutputBackedUp(): boolean {
    return this.#output?.isBackedUp ?? false;
  }

  kill(signal?: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /**
   * Ends the command and all that it started, and gives the number of processes that could not be
   * ended. It gives undefined, and does nothing, once the command has exited or is being stopped.
   */
  stop(): Promise<number> | undefined {
    const child = this.#child;
    if (child?.pid === undefined || this.#stopping !== undefined) return undefined;
    if (child.exitCode !== null || child.signalCode !== null) return undefined;
    this.#output?.hurry();
    this.#stopping = this.#tree.end(child.pid);
    return this.#stopping;
  }

  #start(command: readonly string[], stdout: number | 'pipe', options: AgentOptions): ChildProcess {
    const { cwd, env = process.env, forwardSignals, mayBeStopped } = options;
    const signals = forwardSignals ? new SignalRelay((signal) => this.#hurry(signal)) : undefined;
    const [program = '', ...args] = signals?.launcherFor(command) ?? command;
    const start = (variables?: NodeJS.ProcessEnv): ChildProcess => {
      const stdio = ['inherit' as const, stdout, 'inherit' as const];
      return spawn(program, args, { cwd, env: { ...env, ...variables }, stdio });
    };
    try {
      this.#child = mayBeStopped ? this.#tree.startMarked(start) : start();
      return this.#child;
    } finally {
      signals?.relayTo(this.#child);
      if (stdout !== 'pipe') closeSync(stdout);
    }
  }

  #hurry(signal: NodeJS.Signals): void {
    this.#endingSignal = signal;
    this.#output?.hurry();
  }

  async #run(command: readonly string[], options: AgentOptions): Promise<ProcessExit> {
    const pipe = openOutputPipe();
    const child = this.#start(command, pipe?.writeFd ?? 'pipe', options);
    const source = pipe?.reader ?? (child.stdout as Readable);
    this.#output = new OutputRelay(source, options.output, options.onOutput);
    const exit = await exitOf(child);
    const wasSignalled = this.#endingSignal !== undefined && exit.signal === undefined;
    const ending = wasSignalled ? { ...exit, wasSignalled } : exit;
    await this.#stopping;
    const { failure, isAbandoned } = await this.#output.finish();
    if (failure !== undefined) return afterFailedWrite(ending, failure);
    return isAbandoned ? afterStalledReader(ending, this.#endingSignal ?? 'SIGTERM') : ending;
  }
}
