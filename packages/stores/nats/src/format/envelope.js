const LOG_HEADER = 'Tidepet-Log';
const PLACE_HEADER = 'Tidepet-At';
const LOG_VALUE = /^(\d{1,9}) (\S+) (\S+)/;
const PLACE_VALUE = /^([ec])((?: \d{1,16}){6})(?: |$)/;
export function headersOf(envelope) {
    const { formatVersion, codec, logId } = envelope.header;
    const { position, frameCount, lastTick, part, firstPartSequence, checkpointSequence } = envelope;
    const numbers = [position, frameCount, lastTick, part, firstPartSequence, checkpointSequence];
    return {
        [LOG_HEADER]: `${formatVersion} ${codec} ${logId}`,
        [PLACE_HEADER]: `${envelope.isCheckpoint ? 'c' : 'e'} ${numbers.join(' ')}`,
    };
}
/** Undefined for a message that is not ours. Further fields, of a later release, are ignored. */
export function readEnvelope(headerValue) {
    const [, version, codec, logId] = LOG_VALUE.exec(headerValue(LOG_HEADER)) ?? [];
    const [, kind, numbers] = PLACE_VALUE.exec(headerValue(PLACE_HEADER)) ?? [];
    if (!codec || !logId || !numbers)
        return undefined;
    const fields = numbers.trim().split(' ');
    return {
        header: { formatVersion: Number(version), codec, logId },
        isCheckpoint: kind === 'c',
        position: Number(fields[0]),
        frameCount: Number(fields[1]),
        lastTick: Number(fields[2]),
        part: Number(fields[3]),
        firstPartSequence: Number(fields[4]),
        checkpointSequence: Number(fields[5]),
    };
}
/** The position after the log's last whole frame, with this message. */
export function endOf({ position, frameCount }) {
    return position + frameCount;
}
export function batchSequenceOf(message) {
    return message.firstPartSequence || message.sequence;
}
/** Where the log's last whole checkpoint starts, with this message; 0 if it has none. */
export function latestCheckpointOf(message) {
    const completesCheckpoint = message.isCheckpoint && message.frameCount > 0;
    return completesCheckpoint ? batchSequenceOf(message) : message.checkpointSequence;
}
