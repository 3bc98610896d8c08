// A new log counts its frames from 0, so the copy of a trimmed log is renumbered. Its id is the
// source's id plus the shift. Equal ids thus still mean equal positions, and shipping can resume
// from the two headers alone.
const ID_DIGITS = 32;
const ID_BITS = 4 * ID_DIGITS;
const MAX_SHIFT = 2 ** 48;
const HEX_ID = /^[0-9a-f]{32}$/;
/** The id of a copy whose frame 0 is the source's frame `shift`. */
export function copyId(sourceId, shift) {
    if (shift === 0)
        return sourceId;
    const id = BigInt.asUintN(ID_BITS, BigInt(`0x${sourceId}`) + BigInt(shift));
    return id.toString(16).padStart(ID_DIGITS, '0');
}
/** What to add to a position in the target to get the source's; undefined for unrelated logs. */
export function shiftBetween(sourceId, targetId) {
    if (sourceId === targetId)
        return 0;
    if (!HEX_ID.test(sourceId) || !HEX_ID.test(targetId))
        return undefined;
    const shift = Number(BigInt.asIntN(ID_BITS, BigInt(`0x${targetId}`) - BigInt(`0x${sourceId}`)));
    return Math.abs(shift) < MAX_SHIFT ? shift : undefined;
}
