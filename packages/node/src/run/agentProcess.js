import { spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { PetError } from '@tidepet/core';
import { describeSystemError, systemCodeOf } from '../systemError.js';
import { openOutputPipe } from './outputPipe.js';
/** How long a process that the command left behind may hold its output open. */
const DRAIN_MS = 1000;
const EXIT_NOT_EXECUTABLE = 126;
const EXIT_NOT_FOUND = 127;
const EXIT_SIGNAL_BASE = 128;
function failedToStart(error, program) {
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
/** Waits for the end of the output. Time in which our own reader is slow does not count. */
function drained(output) {
    return new Promise((resolve) => {
        if (output.closed)
            return resolve();
        const timer = setTimeout(() => {
            if (output.isPaused())
                timer.refresh();
            else
                output.destroy();
        }, DRAIN_MS);
        output.once('resume', () => timer.refresh());
        output.once('close', () => resolve(clearTimeout(timer)));
    });
}
function exitOf(child) {
    return new Promise((resolve, reject) => {
        child.on('error', (error) => child.pid === undefined && reject(error));
        child.once('exit', (code, signal) => {
            if (signal === null)
                resolve({ code: code ?? 0 });
            else
                resolve({ code: EXIT_SIGNAL_BASE + constants.signals[signal], signal });
        });
    });
}
/** A command whose input and output are passed through. */
export class AgentProcess {
    /** Never rejects. */
    ended;
    #child;
    constructor([program = '', ...args], options = {}, onOutput = () => undefined) {
        const running = this.#run(program, args, options, onOutput);
        this.ended = running.catch((error) => failedToStart(error, program));
    }
    kill(signal) {
        this.#child?.kill(signal);
    }
    async #run(program, args, { cwd, env, output: target = process.stdout }, onOutput) {
        const pipe = openOutputPipe();
        try {
            const stdout = pipe?.writeFd ?? 'pipe';
            this.#child = spawn(program, args, { cwd, env, stdio: ['inherit', stdout, 'inherit'] });
        }
        finally {
            if (pipe !== undefined)
                closeSync(pipe.writeFd);
        }
        const output = pipe?.reader ?? this.#child.stdout;
        output.pipe(target, { end: false });
        output.on('data', onOutput).on('error', () => undefined);
        // The command learns that its reader has left, as it would with nothing in between.
        const hangUp = () => void output.destroy();
        target.once('error', hangUp);
        output.once('close', () => target.off('error', hangUp));
        const ending = await exitOf(this.#child);
        await drained(output);
        return ending;
    }
}
