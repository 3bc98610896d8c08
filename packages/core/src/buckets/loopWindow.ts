export const LOOP_WINDOW_MS = 12_000;
export const LOOP_REPEATS = 4;

const COMPACT_AFTER_ENTRIES = 4096;

/** Measures what share of the last twelve seconds' work repeats one name. */
export class LoopWindow {
  #entries: { readonly startMs: number; readonly name: string }[] = [];
  #oldestIndex = 0;
  #loopingCount = 0;
  readonly #countByName = new Map<string, number>();

  /** Add work in the order of its start. */
  add(startMs: number, name: string): void {
    this.#entries.push({ startMs, name });
    this.#count(name, 1);
  }

  shareBefore(toMs: number): number {
    let oldest = this.#entries[this.#oldestIndex];
    while (oldest !== undefined && oldest.startMs < toMs - LOOP_WINDOW_MS) {
      this.#count(oldest.name, -1);
      oldest = this.#entries[++this.#oldestIndex];
    }
    const size = this.#entries.length - this.#oldestIndex;
    if (this.#oldestIndex > Math.max(size, COMPACT_AFTER_ENTRIES)) {
      this.#entries = this.#entries.slice(this.#oldestIndex);
      this.#oldestIndex = 0;
    }
    return size === 0 ? 0 : this.#loopingCount / size;
  }

  #count(name: string, change: 1 | -1): void {
    const before = this.#countByName.get(name) ?? 0;
    const after = before + change;
    if (before >= LOOP_REPEATS) this.#loopingCount -= before;
    if (after >= LOOP_REPEATS) this.#loopingCount += after;
    if (after === 0) this.#countByName.delete(name);
    else this.#countByName.set(name, after);
  }
}
