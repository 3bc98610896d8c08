export const LIST_LENGTH = 10;

/** The ten items that score highest. Ties go to the earlier. */
export class TopList<Item> {
  readonly #items: Item[] = [];
  readonly #score: (item: Item) => number;

  constructor(score: (item: Item) => number, items: Iterable<Item> = []) {
    this.#score = score;
    for (const item of items) this.add(item);
  }

  get items(): Item[] {
    return [...this.#items];
  }

  /** Removes the first item that passes the test, and gives it. */
  take(test: (item: Item) => boolean): Item | undefined {
    const index = this.#items.findIndex(test);
    return index === -1 ? undefined : this.#items.splice(index, 1)[0];
  }

  add(item: Item): void {
    const score = this.#score(item);
    const index = this.#items.findLastIndex((kept) => this.#score(kept) >= score) + 1;
    if (index >= LIST_LENGTH) return;
    this.#items.splice(index, 0, item);
    if (this.#items.length > LIST_LENGTH) this.#items.pop();
  }
}
