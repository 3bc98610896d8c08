import { renderPetPCM } from '@tidepet/core';
export const DEFAULT_SAMPLE_RATE_HZ = 48000;
/** A loudspeaker that is further behind than this skips ahead, so that no backlog plays. */
const MAX_LATE_SECONDS = 0.25;
export function clampVolume(volume) {
    return Math.max(0, Math.min(1, volume || 0));
}
function amplify(samples, volume) {
    for (let index = 0; index < samples.length; index++)
        samples[index] *= volume;
}
/**
 * Turns the voices that come with a moving playhead into one unbroken run of samples. Only samples
 * behind the playhead are final, since a later voice may still sound over those ahead of it.
 */
export class Mixer {
    sampleRateHz;
    volume = 1;
    #voices = [];
    #nextSample;
    constructor(sampleRateHz) {
        this.sampleRateHz = sampleRateHz;
    }
    /** After a `reset`, the run starts with the earliest of these voices, or at the playhead. */
    add(voices, playheadSeconds) {
        this.#voices = this.#voices.concat(voices);
        if (this.#nextSample !== undefined)
            return;
        this.startAt(voices.reduce((first, { start }) => Math.min(first, start), playheadSeconds));
    }
    startAt(seconds) {
        this.#nextSample = this.sampleAt(seconds);
    }
    reset() {
        this.#voices = [];
        this.#nextSample = undefined;
    }
    /** The next samples up to the playhead, if there are any. */
    take(playheadSeconds, maxLength) {
        const fromSample = this.#nextSample ?? Infinity;
        const length = Math.min(maxLength, this.sampleAt(playheadSeconds) - fromSample);
        if (!(length > 0))
            return undefined;
        const pcm = renderPetPCM(this.#voices, fromSample, length, this.sampleRateHz);
        const nextSample = fromSample + length;
        this.#nextSample = nextSample;
        this.#voices = this.#voices.filter(({ start, duration }) => (start + duration) * this.sampleRateHz > nextSample);
        if (this.volume !== 1) {
            amplify(pcm.left, this.volume);
            amplify(pcm.right, this.volume);
        }
        return pcm;
    }
    /** For a loudspeaker: the samples since the last call, unless the playhead has leapt. */
    takeLive(voices, playheadSeconds) {
        const playhead = this.sampleAt(playheadSeconds);
        if (playhead < (this.#nextSample ?? 0))
            this.reset();
        this.add(voices, playheadSeconds);
        const lateSamples = playhead - (this.#nextSample ?? playhead);
        if (lateSamples > MAX_LATE_SECONDS * this.sampleRateHz)
            this.startAt(playheadSeconds);
        return this.take(playheadSeconds, Infinity);
    }
    sampleAt(seconds) {
        return Math.max(0, Math.round(seconds * this.sampleRateHz));
    }
}
