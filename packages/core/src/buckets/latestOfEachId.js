import { hashText } from '../model/random.js';
const SLOTS_PER_ITEM = 16;
/** One bit for each slot, so that a large table still fits the processor's cache. */
class SlotSet {
    #words;
    constructor(slotCount) {
        this.#words = new Int32Array(Math.ceil(slotCount / 32));
    }
    has(slot) {
        return (this.#words[slot >>> 5] & (1 << (slot & 31))) !== 0;
    }
    add(slot) {
        this.#words[slot >>> 5] |= 1 << (slot & 31);
    }
}
/**
 * Drops each item that a later one with the same id replaces. A Map of every id would take a
 * quarter of a compilation, so only ids that share a slot of a sparse table go into one.
 */
export function latestOfEachId(items) {
    const slotCount = 2 ** Math.ceil(Math.log2((items.length + 1) * SLOTS_PER_ITEM));
    const [taken, shared] = [new SlotSet(slotCount), new SlotSet(slotCount)];
    const slots = new Uint32Array(items.length);
    for (let index = 0; index < items.length; index++) {
        const slot = hashText(items[index].id) & (slotCount - 1);
        slots[index] = slot;
        (taken.has(slot) ? shared : taken).add(slot);
    }
    const laterIds = new Set();
    const latest = [];
    for (let index = items.length - 1; index >= 0; index--) {
        const item = items[index];
        if (shared.has(slots[index])) {
            if (laterIds.has(item.id))
                continue;
            laterIds.add(item.id);
        }
        latest.push(item);
    }
    return latest.reverse();
}
