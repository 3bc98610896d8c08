import { describeError } from '@tidepet/core';
import { plainText } from '@tidepet/runtime';
import { systemCodeOf, writeFailure } from './fileError.js';
import { clearProgress } from './progress.js';
/** A message for the person, on standard error. */
export function say(text) {
    clearProgress();
    process.stderr.write(`${text.split('\n').map(plainText).join('\n')}\n`);
}
export function sayError(error) {
    say(`tidepet: ${describeError(error)}`);
}
export function warn(warning) {
    say(`tidepet: warning: ${describeError(warning)}`);
}
/** A result, on standard output. A reader that has left, as `head` does, is no fault. */
export function print(result) {
    clearProgress();
    return new Promise((resolve, reject) => {
        process.stdout.write(result, (error) => {
            const hasLeft = ['EPIPE', 'ERR_STREAM_DESTROYED'].includes(systemCodeOf(error) ?? '');
            if (!error || hasLeft)
                resolve();
            else
                reject(writeFailure(error, 'standard output'));
        });
    });
}
export function printJson(value) {
    return print(`${JSON.stringify(value, undefined, 2)}\n`);
}
export function counted(count, noun) {
    return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
/** A word as it must be typed into a shell, for the commands that messages suggest. */
export function shellWord(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
