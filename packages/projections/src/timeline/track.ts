const MAX_ENTRIES = 16_384;

interface Timed {
  readonly atMs: number;
}

/** The index of the last entry at or before a time, or -1. */
export function indexAt(entries: readonly Timed[], timeMs: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((entries[middle] as Timed).atMs <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A value's changes in bounded memory. It keeps the last in each slot of time, and slots widen. */
export class Track<Entry extends Timed> {
  entries: Entry[] = [];
  #slotMs = 1;

  /** The log's order decides, so a change that is dated before the last one follows it at once. */
  add(create: (atMs: number, last: Entry | undefined) => Entry, atMs: number): void {
    const last = this.entries.at(-1);
    this.#keep(create(Math.max(atMs, last?.atMs ?? 0), last));
    while (this.entries.length > MAX_ENTRIES) this.#widen();
  }

  #keep(entry: Entry): void {
    const last = this.entries.at(-1);
    if (last !== undefined && this.#slotOf(last) === this.#slotOf(entry)) this.entries.pop();
    this.entries.push(entry);
  }

  #slotOf({ atMs }: Timed): number {
    return Math.floor(atMs / this.#slotMs);
  }

  #widen(): void {
    const { entries } = this;
    this.entries = [];
    this.#slotMs *= 2;
    for (const entry of entries) this.#keep(entry);
  }
}
