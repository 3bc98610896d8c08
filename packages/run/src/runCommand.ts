import { PluginHost, type Breach } from '@tidepet/plugin-api';
import { printWarning } from '@tidepet/history';
import { hasLimits, type Limits } from './guards/limits.js';
import { AgentProcess, type ProcessOptions } from './process/agentProcess.js';
import type { ProcessExit } from './process/ending.js';
import { RunGuards } from './runGuards.js';
import { RunProgress } from './runProgress.js';
import { RunRecording, type RecordingOptions } from './runRecording.js';
import { commandStopped } from './warnings.js';

export interface RunOptions extends ProcessOptions, RecordingOptions {
  /** Past any of them, the command and all that it started are ended. */
  readonly limits?: Limits | undefined;
  /** Takes a line for each notable step, and one after each 30 s without any. */
  readonly onProgress?: ((line: string) => void) | undefined;
}

interface Stop {
  /** Set when a guard or a plugin's reaction stopped the command. */
  readonly stopReason: string | undefined;
  /** Set when it was stopped for passing a limit. */
  readonly breach: Breach | undefined;
}

export interface RunResult extends ProcessExit, Stop {
  /** The log's address, for `openInput`. It is undefined if no log could be made. */
  readonly log: string | undefined;
}

/** A command that is being recorded. Neither of its promises rejects. */
export interface Run {
  /** Resolves once the command has ended, and its output has been passed on. */
  readonly ended: Promise<ProcessExit & Stop>;
  /** Resolves once its log and its plugins are closed too. */
  readonly finished: Promise<RunResult>;
  /** Sends the command a signal; SIGTERM by default. */
  kill(signal?: NodeJS.Signals): void;
}

/**
 * Runs a command, with no shell, and records the agent's stream that it prints. A bad option throws
 * before the command starts. After that, a fault in recording is only a warning.
 */
export function runCommand(command: readonly string[], options: RunOptions): Run {
  const { limits = {}, plugins = [], onWarning = printWarning } = options;
  let stop: Stop = { stopReason: undefined, breach: undefined };
  let stopping: Promise<number> | undefined;
  function stopAgent(reason: string, breach?: Breach): void {
    if (stopping !== undefined) return;
    stopping = agent.stop();
    if (stopping === undefined) return;
    stop = { stopReason: String(reason), breach };
    recording.recordStop(breach);
  }

  const recording = new RunRecording(options, command, {
    stopAgent,
    onFirstRecord: () => guards?.sawRecord(),
    onEvent(event) {
      guards?.add(event);
      progress?.add(event);
    },
    onFailure: () => guards?.recordingStopped(),
  });
  const guards = hasLimits(limits)
    ? new RunGuards(
        recording.lacksJsonFlag,
        limits,
        stopAgent,
        onWarning,
        () => agent.isOutputBackedUp,
      )
    : undefined;
  const agent: AgentProcess = new AgentProcess(command, {
    ...options,
    mayBeStopped: guards !== undefined || plugins.some((plugin) => plugin.react),
    onOutput(chunk) {
      guards?.sawOutput();
      recording.write(chunk);
    },
  });

  const progress = options.onProgress && new RunProgress(options.onProgress);

  const releasePlugins = new PluginHost(plugins).hold(onWarning);
  const ended = agent.ended.then((ending) => ({ ...ending, ...stop }));
  const finished = ended.then(async (ending) => {
    const log = ending.startError ? undefined : await recording.finish(ending);
    guards?.close();
    progress?.close();
    const { stopReason } = ending;
    if (stopReason !== undefined) onWarning(commandStopped(stopReason, await stopping));
    await releasePlugins();
    return { ...ending, log };
  });
  return { ended, finished, kill: (signal) => agent.kill(signal) };
}
