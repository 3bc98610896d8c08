import type { ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import { PetError, systemCodeOf } from '@tidepet/core';
import { describeSystemError } from '@tidepet/machine';

const EXIT_FAILED = 1;
const EXIT_NOT_EXECUTABLE = 126;
const EXIT_NOT_FOUND = 127;
const EXIT_SIGNAL_BASE = 128;

export interface ProcessExit {
  /** As a shell gives it: 127 for a missing command, and 128 plus the number of a signal. */
  readonly code: number;
  readonly signal?: NodeJS.Signals;
  /** It exited by itself after a signal to end was passed on, as Codex does with code 1. */
  readonly wasSignalled?: boolean;
  /** Set when the command could not be started. */
  readonly startError?: PetError;
  /** Set when some of its output could not be passed on. The code is then never 0. */
  readonly outputError?: PetError;
}

function endedBy(signal: NodeJS.Signals): ProcessExit {
  return { code: EXIT_SIGNAL_BASE + constants.signals[signal], signal };
}

export function exitOf(child: ChildProcess): Promise<ProcessExit> {
  return new Promise((resolve, reject) => {
    child.on('error', (error) => child.pid === undefined && reject(error));
    child.once('exit', (code, signal) => resolve(signal ? endedBy(signal) : { code: code ?? 0 }));
  });
}

export function failedToStart(error: unknown, program: string): ProcessExit {
  const isMissing = systemCodeOf(error) === 'ENOENT';
  const startError = new PetError({
    code: 'command-not-started',
    message: 'The command cannot be started.',
    place: { command: program },
    check: isMissing ? 'It was not found.' : describeSystemError(error),
    remedy: 'Check its name, and that it is on the PATH. It is not run by a shell.',
  });
  return { code: isMissing ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE, startError };
}

function outputLost(check: string): PetError {
  return new PetError({
    code: 'output-lost',
    message: "Some of the command's output could not be passed on.",
    check,
    remedy: 'Check where standard output goes.',
  });
}

/** By itself, the command would have had this error from its own write, and no broken pipe. */
export function afterFailedWrite(ending: ProcessExit, error: unknown): ProcessExit {
  const wasUnaware = ending.code === 0 || ending.signal === 'SIGPIPE';
  const outputError = outputLost(describeSystemError(error));
  return { ...(wasUnaware ? { code: EXIT_FAILED } : ending), outputError };
}

/** By itself, a command that has succeeded would still have been writing when the signal came. */
export function afterStalledReader(ending: ProcessExit, signal: NodeJS.Signals): ProcessExit {
  const outputError = outputLost('Its reader had stalled when the command was told to end.');
  return { ...(ending.code === 0 ? endedBy(signal) : ending), outputError };
}
