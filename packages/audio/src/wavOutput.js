import { clampVolume, DEFAULT_SAMPLE_RATE_HZ, Mixer } from './mixer.js';
import { toPcm16 } from './pcm16.js';
import { BLOCK_SAMPLES, checkDataSize, checkSampleRate, HEADER_BYTES, wavHeader, } from './wavFormat.js';
/** Records what plays as a 16-bit stereo WAV file. A seek or a pause is a cut. */
export function createWavOutput(options) {
    const { write, sampleRateHz = DEFAULT_SAMPLE_RATE_HZ, startSeconds } = options;
    checkSampleRate(sampleRateHz);
    const mixer = new Mixer(sampleRateHz);
    if (startSeconds !== undefined)
        mixer.startAt(startSeconds);
    let dataBytes = 0;
    let isClosed = false;
    function append(bytes) {
        checkDataSize(dataBytes + bytes.length);
        write(bytes, HEADER_BYTES + dataBytes);
        dataBytes += bytes.length;
    }
    return {
        play(voices, playheadSeconds) {
            if (isClosed)
                return;
            mixer.add(voices, playheadSeconds);
            let block = mixer.take(playheadSeconds, BLOCK_SAMPLES);
            while (block !== undefined) {
                append(toPcm16(block));
                block = mixer.take(playheadSeconds, BLOCK_SAMPLES);
            }
        },
        silence: () => mixer.reset(),
        setVolume(volume) {
            mixer.volume = clampVolume(volume);
        },
        close() {
            if (isClosed)
                return;
            isClosed = true;
            write(wavHeader(dataBytes, sampleRateHz), 0);
        },
    };
}
