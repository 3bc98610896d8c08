import { logError } from './errors.js';
export const LOG_FORMAT_VERSION = 1;
const CODEC_NAME = /^[a-z0-9-]{1,64}$/;
const LOG_ID_BYTES = 16;
export function createHeader({ name }) {
    if (typeof name !== 'string' || !CODEC_NAME.test(name)) {
        throw logError('invalid-codec-name', 'It must be 1 to 64 of a-z, 0-9 and the hyphen.');
    }
    const random = crypto.getRandomValues(new Uint8Array(LOG_ID_BYTES));
    const logId = Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
    return { formatVersion: LOG_FORMAT_VERSION, codec: name, logId };
}
export function checkFormatVersion({ formatVersion }, place) {
    if (formatVersion <= LOG_FORMAT_VERSION)
        return;
    const check = `It has format version ${formatVersion}; this release reads up to ${LOG_FORMAT_VERSION}.`;
    throw logError('log-too-new', check, place);
}
/** The codec that reads a log with this header. */
export function codecFor(header, codecs, place) {
    checkFormatVersion(header, place);
    const codec = codecs.find(({ name }) => name === header.codec);
    if (codec !== undefined)
        return codec;
    const wanted = CODEC_NAME.test(header.codec) ? `"${header.codec}"` : 'with an invalid name';
    const loaded = codecs.map(({ name }) => name).join(', ') || 'none';
    throw logError('codec-not-loaded', `It needs the codec ${wanted}. Loaded: ${loaded}.`, place);
}
