/** A map that forgets its older entries, so that a reader's memory is bounded on endless input. */
export class RecentMap<Value> {
  readonly #keptCount: number;
  #newer = new Map<string, Value>();
  #older = new Map<string, Value>();

  constructor(keptCount = 4096) {
    this.#keptCount = keptCount;
  }

  get(key: string): Value | undefined {
    return this.#newer.get(key) ?? this.#older.get(key);
  }

  set(key: string, value: Value): void {
    if (this.#newer.size >= this.#keptCount) {
      this.#older = this.#newer;
      this.#newer = new Map();
    }
    this.#newer.set(key, value);
  }

  delete(key: string): void {
    this.#newer.delete(key);
    this.#older.delete(key);
  }
}
