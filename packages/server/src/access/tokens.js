import { createHmac, timingSafeEqual } from 'node:crypto';
/**
 * Browsers send a cookie to every port of its host, and links end up in histories, so both
 * hold this weaker token, from which the real one cannot be had.
 */
export function viewerToken(token) {
    return createHmac('sha256', token).update('viewer').digest('hex').slice(0, 32);
}
/** Compares in constant time. */
export function matcherOf(token) {
    const expected = Buffer.from(token);
    return (given = '') => {
        const bytes = Buffer.from(given);
        return bytes.length === expected.length && timingSafeEqual(bytes, expected);
    };
}
