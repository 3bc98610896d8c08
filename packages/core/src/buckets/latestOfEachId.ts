import { hashText } from '../model/random.js';

const SLOTS_PER_ITEM = 16;

/** One bit for each slot, so that a large table still fits the processor's cache. */
class SlotSet {
  readonly #words: Int32Array;

  constructor(slotCount: number) {
    this.#words = new Int32Array(Math.ceil(slotCount / 32));
  }

  has(slot: number): boolean {
    return ((this.#words[slot >>> 5] as number) & (1 << (slot & 31))) !== 0;
  }

  add(slot: number): void {
    (this.#words[slot >>> 5] as number) |= 1 << (slot & 31);
  }
}

/**
 * Drops each item that a later one with the same id replaces. A Map of every id would add a
 * tenth to a compilation, so only ids that share a slot of a sparse table go into one.
 */
export function latestOfEachId<Item extends { readonly id: string }>(
  items: readonly Item[],
): Item[] {
  const slotCount = 2 ** Math.ceil(Math.log2((items.length + 1) * SLOTS_PER_ITEM));
  const [taken, shared] = [new SlotSet(slotCount), new SlotSet(slotCount)];
  const slots = new Uint32Array(items.length);
  for (let index = 0; index < items.length; index++) {
    const slot = hashText((items[index] as Item).id) & (slotCount - 1);
    slots[index] = slot;
    (taken.has(slot) ? shared : taken).add(slot);
  }
  const laterIds = new Set<string>();
  const latest: Item[] = [];
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index] as Item;
    if (shared.has(slots[index] as number)) {
      if (laterIds.has(item.id)) continue;
      laterIds.add(item.id);
    }
    latest.push(item);
  }
  return latest.reverse();
}
