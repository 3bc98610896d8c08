export const LIST_LENGTH = 10;
/** The ten items that score highest. Ties go to the earlier. */
export class TopList {
    #items = [];
    #score;
    constructor(score, items = []) {
        this.#score = score;
        for (const item of items)
            this.add(item);
    }
    get items() {
        return [...this.#items];
    }
    add(item) {
        const score = this.#score(item);
        const index = this.#items.findLastIndex((kept) => this.#score(kept) >= score) + 1;
        if (index >= LIST_LENGTH)
            return;
        this.#items.splice(index, 0, item);
        if (this.#items.length > LIST_LENGTH)
            this.#items.pop();
    }
}
