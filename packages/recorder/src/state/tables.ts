import type { Memory, MemoryTable } from '@tidepet/plugin-api';

/** A Map that forgets its oldest row once it has too many. */
export class BoundedTable<Row> extends Map<string, Row> implements MemoryTable<Row> {
  readonly #maxRows: number;
  /** Kept between uses, since finding a Map's first key afresh is slow after many deletions. */
  #oldest: Iterator<string, undefined> | undefined;

  constructor(maxRows = Infinity) {
    super();
    this.#maxRows = maxRows;
  }

  override set(key: string, row: Row): this {
    super.set(key, row);
    if (this.size <= this.#maxRows) return this;
    this.#oldest ??= this.keys();
    this.delete(this.#oldest.next().value ?? key);
    return this;
  }
}

/** For input that can be read again, and for a log that no recorder goes on from. */
export const UNSTORED_MEMORY: Memory = {
  keep: (_, initial) => initial,
  table: (_, maxRows) => new BoundedTable(maxRows),
  hashed: (work) => work,
};
