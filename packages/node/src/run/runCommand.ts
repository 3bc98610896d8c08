import { stopFact } from '@tidepet/plugin-api';
import { takeUntil, timer } from 'rxjs';
import { printWarning } from '../defaults.js';
import { AgentProcess, type Ending, type ProcessOptions } from './agentProcess.js';
import { RunRecording, type RecordingOptions } from './runRecording.js';
import { commandStopped } from './warnings.js';

/** How long a command that a plugin has stopped may take to end, before it is killed. */
const STOP_GRACE_MS = 10_000;

export interface RunOptions extends ProcessOptions, RecordingOptions {}

export interface RunResult extends Ending {
  /** The log's address, for `openInput`. It is undefined if no log could be made. */
  readonly log: string | undefined;
  /** Set when a plugin's reaction stopped the command. */
  readonly stopReason: string | undefined;
}

/** A command that is being recorded. Neither of its promises rejects. */
export interface Run {
  /** Resolves once the command has ended, and its output has been passed on. */
  readonly ended: Promise<Ending>;
  /** Resolves once its log is closed too. */
  readonly finished: Promise<RunResult>;
  /** Sends the command a signal; SIGTERM by default. */
  kill(signal?: NodeJS.Signals): void;
}

/**
 * Runs a command, with no shell, and records the agent's stream that it prints. A bad option throws
 * before the command starts. After that, a fault in recording is only a warning.
 */
export function runCommand(command: readonly string[], options: RunOptions): Run {
  let stopReason: string | undefined;
  let hasEnded = false;
  function stopAgent(reason: string): void {
    if (hasEnded || stopReason !== undefined) return;
    stopReason = String(reason);
    (options.onWarning ?? printWarning)(commandStopped(stopReason));
    recording.recordFact(stopFact, { reason: 'plugin' });
    agent.kill('SIGTERM');
    timer(STOP_GRACE_MS)
      .pipe(takeUntil(agent.ended))
      .subscribe(() => agent.kill('SIGKILL'));
  }
  const recording = new RunRecording(options, command, stopAgent);
  const agent = new AgentProcess(command, options, (chunk) => recording.write(chunk));
  const finished = agent.ended.then(async (ending) => {
    hasEnded = true;
    const log = ending.startError ? undefined : await recording.finish(ending);
    return { ...ending, log, stopReason };
  });
  return { ended: agent.ended, finished, kill: (signal) => agent.kill(signal) };
}
