import { describeError, systemCodeOf } from '@tidepet/core';
import { plainText } from '@tidepet/projections';
import { writeFailure } from './fileError.js';
import { clearProgress } from './progress.js';

/** A CI runner takes `::` at the start of a line, and `##[` anywhere in it, for a command. */
const RUNNER_COMMAND = /^\s*:(?=:)|##(?=\[)/gm;

/** For text that may quote a log's name or its labels, which can hold anything. */
export function withoutRunnerCommands(text: string): string {
  return text.replace(RUNNER_COMMAND, '$&\\');
}

/** A message for the person, on standard error. */
export function say(text: string): void {
  clearProgress();
  const plain = text.split('\n').map(plainText).join('\n');
  process.stderr.write(`${withoutRunnerCommands(plain)}\n`);
}

export function sayError(error: unknown): void {
  say(`tidepet: ${describeError(error)}`);
}

export function warn(warning: unknown): void {
  say(`tidepet: warning: ${describeError(warning)}`);
}

/** A result, on standard output. A reader that has left, as `head` does, is no fault. */
export function print(result: string | Uint8Array): Promise<void> {
  clearProgress();
  return new Promise((resolve, reject) => {
    process.stdout.write(result, (error) => {
      const hasLeft = ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(systemCodeOf(error) ?? '');
      if (!error || hasLeft) resolve();
      else reject(writeFailure(error, 'standard output'));
    });
  });
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, undefined, 2)}\n`);
}
