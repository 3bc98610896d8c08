import { AgentProcess, type Ending, type ProcessOptions } from './agentProcess.js';
import { RunRecording, type RecordingOptions } from './runRecording.js';

export interface RunOptions extends ProcessOptions, RecordingOptions {}

export interface RunResult extends Ending {
  /** The log's address, for `openInput`. It is undefined if no log could be made. */
  readonly log: string | undefined;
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
  const recording = new RunRecording(options, command);
  const agent = new AgentProcess(command, options, (chunk) => recording.write(chunk));
  const finished = agent.ended.then(async (ending) => {
    return { ...ending, log: ending.startError ? undefined : await recording.finish() };
  });
  return { ended: agent.ended, finished, kill: (signal) => agent.kill(signal) };
}
