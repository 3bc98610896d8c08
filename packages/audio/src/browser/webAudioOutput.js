import { clampVolume, DEFAULT_SAMPLE_RATE_HZ, Mixer } from '../mixer.js';
/** Sound is queued this far ahead, so that one late frame leaves no gap. */
const LEAD_SECONDS = 0.08;
/** A longer queue means that the device has stalled, and is dropped. */
const MAX_QUEUE_SECONDS = 0.4;
class WebAudioOutput {
    #context;
    #ownContext;
    #mixer;
    #gain;
    #queued = new Set();
    /** On the context's clock. Whole samples make the blocks join exactly. */
    #queueEndSample = -1;
    #isClosed = false;
    constructor({ context }) {
        this.#context =
            context ?? (this.#ownContext = new AudioContext({ sampleRate: DEFAULT_SAMPLE_RATE_HZ }));
        this.#mixer = new Mixer(this.#context.sampleRate);
        this.#gain = this.#context.createGain();
        this.#gain.connect(this.#context.destination);
    }
    play(voices, playheadSeconds) {
        if (this.#isClosed)
            return;
        const pcm = this.#mixer.takeLive(voices, playheadSeconds);
        if (pcm !== undefined)
            this.#enqueue(pcm);
    }
    silence() {
        this.#mixer.reset();
        this.#dropQueue();
    }
    setVolume(volume) {
        this.#gain.gain.value = clampVolume(volume);
        // A browser lets sound start only on a gesture, which a change of volume usually is.
        if (this.#ownContext?.state === 'suspended')
            this.#ownContext.resume().catch(() => undefined);
    }
    async close() {
        if (this.#isClosed)
            return;
        this.#isClosed = true;
        this.silence();
        this.#gain.disconnect();
        await this.#ownContext?.close();
    }
    #enqueue({ left, right }) {
        const { sampleRate, currentTime } = this.#context;
        const queuedSeconds = this.#queueEndSample / sampleRate - currentTime;
        if (queuedSeconds < 0 || queuedSeconds > MAX_QUEUE_SECONDS) {
            this.#dropQueue();
            this.#queueEndSample = Math.ceil((currentTime + LEAD_SECONDS) * sampleRate);
        }
        const buffer = this.#context.createBuffer(2, left.length, sampleRate);
        buffer.getChannelData(0).set(left);
        buffer.getChannelData(1).set(right);
        const source = new AudioBufferSourceNode(this.#context, { buffer });
        source.onended = () => this.#queued.delete(source);
        source.connect(this.#gain);
        source.start(this.#queueEndSample / sampleRate);
        this.#queued.add(source);
        this.#queueEndSample += left.length;
    }
    #dropQueue() {
        for (const source of this.#queued) {
            source.stop();
            source.disconnect();
        }
        this.#queued.clear();
        this.#queueEndSample = -1;
    }
}
/** Plays through Web Audio. Create it in a click or a key press, or the browser keeps it silent. */
export function createWebAudioOutput(options = {}) {
    return new WebAudioOutput(options);
}
