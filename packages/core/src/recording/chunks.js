import { coreError } from '../errors/catalogue.js';
import { describeValue } from '../errors/fields.js';
const ITEMS_PER_CHUNK = 16;
export const BETWEEN_LISTS_TEXT = '],"interactions":[';
/** The JSON of a recording, up to its tape's opening bracket. */
export function headText({ petReplayVersion, expressionVersion }) {
    return `${JSON.stringify({ petReplayVersion, expressionVersion }).slice(0, -1)},"tape":[`;
}
/** The JSON of a recording, from the closing bracket of its touches. */
export function tailText({ start, checkpoint, tidepet }) {
    const rest = JSON.stringify({ start, checkpoint, tidepet });
    return rest === '{}' ? ']}' : `],${rest.slice(1)}`;
}
function listChunk(items, chunkIndex) {
    const first = chunkIndex * ITEMS_PER_CHUNK;
    const text = JSON.stringify(items.slice(first, first + ITEMS_PER_CHUNK)).slice(1, -1);
    return chunkIndex === 0 ? text : `,${text}`;
}
export function checkChunkIndex(index) {
    if (Number.isSafeInteger(index) && index >= 0)
        return;
    const check = 'A chunk index must be a safe whole number, at least 0.';
    throw coreError('invalid-export-cursor', check, { found: describeValue(index) });
}
export function chunkAt(recording, index) {
    const middleIndex = 1 + Math.ceil(recording.tape.length / ITEMS_PER_CHUNK);
    const tailIndex = middleIndex + 1 + Math.ceil(recording.interactions.length / ITEMS_PER_CHUNK);
    if (index === 0)
        return headText(recording);
    if (index < middleIndex)
        return listChunk(recording.tape, index - 1);
    if (index === middleIndex)
        return BETWEEN_LISTS_TEXT;
    if (index < tailIndex)
        return listChunk(recording.interactions, index - middleIndex - 1);
    return index === tailIndex ? tailText(recording) : null;
}
/** Strings that join to the recording's JSON. */
export function* chunksOf(recording) {
    for (let index = 0;; index++) {
        const chunk = chunkAt(recording, index);
        if (chunk === null)
            return;
        yield chunk;
    }
}
