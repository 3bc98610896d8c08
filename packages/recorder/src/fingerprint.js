/** Far deeper than any tool's arguments, and well within the call stack. */
const MAX_DEPTH = 256;
function mix(hash, value) {
    const mixed = Math.imul(hash ^ value, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
}
function mixText(seed, text) {
    const { length } = text;
    let hash = mix(seed, length);
    for (let index = 0; index < length; index++) {
        hash = mix(hash, text.charCodeAt(index));
    }
    return hash;
}
function mixValue(seed, value, depth) {
    if (typeof value === 'string')
        return mixText(seed, value);
    if (typeof value !== 'object' || value === null)
        return mixText(~seed, String(value));
    if (depth === MAX_DEPTH)
        return seed;
    if (Array.isArray(value)) {
        return value.reduce((hash, item) => mixValue(hash, item, depth + 1), mix(seed, 1));
    }
    // A sum does not depend on the order of the keys.
    let sum = 0;
    for (const [key, item] of Object.entries(value)) {
        sum = (sum + mixValue(mixText(seed, key), item, depth + 1)) | 0;
    }
    return mix(seed, sum);
}
/** Equal for equal JSON values. It is not secret, and is salted before it is stored. */
export function fingerprint(value) {
    return mixValue(0x7ead, value, 0) >>> 0;
}
