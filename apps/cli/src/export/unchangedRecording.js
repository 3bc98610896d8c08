import { checkRecording, chunksOf, isRecord } from '@tidepet/core';
async function* encoded(recording, format) {
    if (typeof format !== 'string') {
        yield { segment: 0, bytes: format.encode(recording) };
        return;
    }
    for (const text of chunksOf(recording))
        yield { segment: 0, bytes: Buffer.from(text) };
}
/**
 * A sound recording in another encoding, if it can keep its version. A log would keep only the
 * tick of its checkpoint, and lose the particles.
 */
export function unchangedRecording(value, format) {
    if (!isRecord(value) || value.checkpoint === undefined)
        return undefined;
    if (typeof format === 'string' && format !== `json-v${value.petReplayVersion}`)
        return undefined;
    return encoded(checkRecording(value), format);
}
