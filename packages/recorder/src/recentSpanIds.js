export const MIN_REMEMBERED_IDS = 12288;
const FIRST_SLOT_COUNT = 64;
const MAX_LOAD = 0.75;
/** A span's id is a hash of six bytes, which a double holds exactly. */
const ID_DIGITS = 12;
const EMPTY = 0;
function keyOf(id) {
    return (Number.parseInt(id.slice(0, ID_DIGITS), 16) || 0) + 1;
}
/** The slot that holds the key, or the empty one where it belongs. */
function slotOf(slots, key) {
    const mask = slots.length - 1;
    let slot = key & mask;
    while (slots[slot] !== key && slots[slot] !== EMPTY)
        slot = (slot + 1) & mask;
    return slot;
}
function holds(slots, key) {
    return slots[slotOf(slots, key)] === key;
}
function doubled(slots) {
    const larger = new Float64Array(slots.length * 2);
    for (const key of slots)
        if (key !== EMPTY)
            larger[slotOf(larger, key)] = key;
    return larger;
}
/**
 * The last `MIN_REMEMBERED_IDS` span ids, and at most twice that many. A daemon has one for each
 * pet, and a Set of strings would take six times the memory.
 */
export class RecentSpanIds {
    #newer = new Float64Array(FIRST_SLOT_COUNT);
    #older = new Float64Array(1);
    #newerCount = 0;
    has(id) {
        const key = keyOf(id);
        return holds(this.#newer, key) || holds(this.#older, key);
    }
    add(id) {
        const key = keyOf(id);
        if (holds(this.#newer, key))
            return;
        if (this.#newerCount === MIN_REMEMBERED_IDS) {
            this.#older = this.#newer;
            this.#newer = new Float64Array(this.#older.length);
            this.#newerCount = 0;
        }
        else if (this.#newerCount >= this.#newer.length * MAX_LOAD) {
            this.#newer = doubled(this.#newer);
        }
        this.#newer[slotOf(this.#newer, key)] = key;
        this.#newerCount++;
    }
}
