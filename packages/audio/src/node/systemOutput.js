import { spawn } from 'node:child_process';
import { PetError } from '@tidepet/core';
import { clampVolume, DEFAULT_SAMPLE_RATE_HZ, Mixer } from '../mixer.js';
import { BYTES_PER_STEREO_SAMPLE, toPcm16 } from '../pcm16.js';
import { PLAYERS } from './players.js';
/** A player starts with this much silence in hand, so that one late frame leaves no gap. */
const LEAD_BYTES = (DEFAULT_SAMPLE_RATE_HZ / 10) * BYTES_PER_STEREO_SAMPLE;
const MAX_UNREAD_BYTES = 2 * LEAD_BYTES;
const CLOSE_GRACE_MS = 1000;
function noPlayer(failed) {
    const wasFound = failed.length > 0;
    return new PetError({
        code: 'no-audio-player',
        message: 'There will be no sound.',
        check: wasFound
            ? `${failed.join(' and ')} could not play`
            : 'none of paplay, aplay, sox and ffplay is on the PATH',
        remedy: `${wasFound ? 'Check the sound device' : 'Install one of them'}, or write a WAV file with \`tidepet render\`.`,
    });
}
class SystemOutput {
    options;
    #mixer = new Mixer(DEFAULT_SAMPLE_RATE_HZ);
    #candidates = [...PLAYERS];
    #failed = new Set();
    #child;
    #isClosed = false;
    constructor(options) {
        this.options = options;
    }
    play(voices, playheadSeconds) {
        if (this.#isClosed || this.#candidates.length === 0)
            return;
        const pcm = this.#mixer.takeLive(voices, playheadSeconds);
        // A player that has stopped reading holds a backlog.
        if ((this.#child?.stdin?.writableLength ?? 0) > MAX_UNREAD_BYTES)
            this.#stopPlayer();
        if (this.#child === undefined)
            this.#startPlayer();
        if (pcm !== undefined)
            this.#child?.stdin?.write(toPcm16(pcm));
    }
    silence() {
        this.#mixer.reset();
        this.#stopPlayer();
    }
    setVolume(volume) {
        this.#mixer.volume = clampVolume(volume);
    }
    async close() {
        this.#isClosed = true;
        const child = this.#child;
        this.#child = undefined;
        if (child === undefined)
            return;
        const timer = setTimeout(() => child.kill('SIGKILL'), CLOSE_GRACE_MS);
        child.stdin?.end();
        await new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
        clearTimeout(timer);
    }
    #startPlayer() {
        const { program, args } = this.#candidates[0];
        const { env } = this.options;
        const child = spawn(program, args, { env, stdio: ['pipe', 'ignore', 'ignore'] });
        this.#child = child;
        child.on('error', () => this.#giveUpOn(child));
        child.on('exit', () => this.#giveUpOn(child, program));
        // A broken pipe is reported by the exit that causes it.
        child.stdin?.on('error', () => undefined).write(new Uint8Array(LEAD_BYTES));
    }
    /** What is in a pipe cannot be taken back, so the player goes with it. */
    #stopPlayer() {
        // One that could not be started is left to report that.
        if (this.#child?.pid === undefined)
            return;
        this.#child.stdin?.destroy();
        this.#child.kill('SIGKILL');
        this.#child = undefined;
    }
    #giveUpOn(child, foundProgram) {
        if (child !== this.#child)
            return;
        this.#child = undefined;
        if (foundProgram !== undefined)
            this.#failed.add(foundProgram);
        this.#candidates.shift();
        if (this.#candidates.length > 0)
            this.#startPlayer();
        else
            this.options.onWarning(noPlayer([...this.#failed]));
    }
}
/** Plays through the first of paplay, aplay, sox and ffplay that works, or warns once. */
export function createSystemOutput(options) {
    return new SystemOutput(options);
}
