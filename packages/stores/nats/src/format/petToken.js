import { logError } from '@tidepet/log';
const MAX_NAME_BYTES = 255;
/** Control characters and lone surrogates. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/u;
function isName(name) {
    return name !== '' && Buffer.byteLength(name) <= MAX_NAME_BYTES && !UNPRINTABLE.test(name);
}
export function checkName(name) {
    if (isName(name))
        return;
    throw logError('invalid-log-name', `It must be 1 to ${MAX_NAME_BYTES} bytes of printable text.`);
}
/** A name as one token of a subject, in which dots, spaces and wildcards mean nothing. */
export function tokenOf(name) {
    checkName(name);
    const escape = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
    return encodeURIComponent(name).replace(/[.!~*'()]/g, escape);
}
/** Undefined for a token that no name gives. */
export function nameOf(token) {
    try {
        const name = decodeURIComponent(token);
        return tokenOf(name) === token ? name : undefined;
    }
    catch {
        return undefined;
    }
}
