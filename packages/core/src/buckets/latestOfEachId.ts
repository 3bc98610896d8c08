import { hashText } from '../model/random.js';

const SLOTS_PER_ITEM = 8;

/**
 * Drops each item that a later one with the same id replaces. A Map of every id would take a
 * quarter of a compilation, so only ids that share a slot of a sparse table go into one.
 */
export function latestOfEachId<Item extends { readonly id: string }>(
  items: readonly Item[],
): Item[] {
  const slotCount = 2 ** Math.ceil(Math.log2((items.length + 1) * SLOTS_PER_ITEM));
  const counts = new Uint8ClampedArray(slotCount);
  const slots = new Uint32Array(items.length);
  items.forEach(({ id }, index) => {
    const slot = hashText(id) & (slotCount - 1);
    slots[index] = slot;
    (counts[slot] as number)++;
  });
  const isAlone = (index: number): boolean => counts[slots[index] as number] === 1;
  const lastIndexes = new Map<string, number>();
  items.forEach(({ id }, index) => {
    if (!isAlone(index)) lastIndexes.set(id, index);
  });
  return items.filter(({ id }, index) => isAlone(index) || lastIndexes.get(id) === index);
}
