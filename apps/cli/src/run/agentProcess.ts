import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import { PetError } from '@tidepet/core';
import { describeSystemError, systemCodeOf } from '../io/fileError.js';
import { sayError } from '../io/messages.js';
import { openOutputPipe } from './outputPipe.js';

const FORWARDED_SIGNALS: readonly NodeJS.Signals[] =
  process.platform === 'win32'
    ? ['SIGINT', 'SIGTERM', 'SIGHUP']
    : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];
/** A terminal sends these to the command itself, and a second Ctrl-C makes most agents quit. */
const KEYBOARD_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGQUIT'];
/** Others would dump this process's core, or are used by Node. */
const RAISED_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGKILL'];
/** How long a process that the command left behind may hold its output open. */
const DRAIN_MS = 1000;
const EXIT_NOT_EXECUTABLE = 126;
const EXIT_NOT_FOUND = 127;
const EXIT_SIGNAL_BASE = 128;

export interface Ending {
  readonly hasStarted: boolean;
  readonly code: number;
  readonly signal?: NodeJS.Signals;
}

function failedToStart(error: unknown, program: string): Ending {
  const isMissing = systemCodeOf(error) === 'ENOENT';
  sayError(
    new PetError({
      code: 'command-not-started',
      message: 'The command cannot be started.',
      place: { command: program },
      check: isMissing ? 'It was not found.' : describeSystemError(error),
      remedy: 'Check its name, and that it is on the PATH. It is not run by a shell.',
    }),
  );
  return { hasStarted: false, code: isMissing ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE };
}

/** Waits for the end of the output. Time in which our own reader is slow does not count. */
function drained(output: Readable): Promise<void> {
  return new Promise((resolve) => {
    if (output.closed) return resolve();
    const timer = setTimeout(() => {
      if (output.isPaused()) timer.refresh();
      else output.destroy();
    }, DRAIN_MS);
    output.once('resume', () => timer.refresh());
    output.once('close', () => resolve(clearTimeout(timer)));
  });
}

/** The command, with its input, output and signals passed through. */
export class AgentProcess {
  readonly ended: Promise<Ending>;

  constructor([program = '', ...args]: readonly string[], onOutput: (chunk: Buffer) => void) {
    this.ended = this.#run(program, args, onOutput).catch((error) => failedToStart(error, program));
  }

  async #run(program: string, args: string[], onOutput: (chunk: Buffer) => void): Promise<Ending> {
    const pipe = openOutputPipe();
    let child: ChildProcess | undefined = undefined;
    for (const signal of FORWARDED_SIGNALS) {
      const cameFromKeyboard = KEYBOARD_SIGNALS.includes(signal) && isatty(0);
      process.on(signal, () => cameFromKeyboard || child?.kill(signal));
    }
    child = spawn(program, args, { stdio: ['inherit', pipe?.writeFd ?? 'pipe', 'inherit'] });
    if (pipe !== undefined) closeSync(pipe.writeFd);
    const output = pipe?.reader ?? (child.stdout as Readable);
    output.pipe(process.stdout, { end: false });
    output.on('data', onOutput).on('error', () => undefined);
    // The command learns that its reader has left, as it would with nothing in between.
    process.stdout.once('error', () => output.destroy());
    const ending = await exitOf(child);
    await drained(output);
    return ending;
  }
}

function exitOf(child: ChildProcess): Promise<Ending> {
  return new Promise((resolve, reject) => {
    child.on('error', (error) => child.pid === undefined && reject(error));
    child.once('exit', (code, signal) => {
      if (signal === null) resolve({ hasStarted: true, code: code ?? 0 });
      else
        resolve({ hasStarted: true, code: EXIT_SIGNAL_BASE + constants.signals[signal], signal });
    });
  });
}

/** Ends this process as the command ended, once all output is out. */
export async function endAs({ code, signal }: Ending): Promise<never> {
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((resolve) => stream.write('', resolve));
  }
  if (signal !== undefined && RAISED_SIGNALS.includes(signal)) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(code);
}
