function applyChange(entries, change) {
    for (const [name, node] of change) {
        if (node === undefined)
            entries.delete(name);
        else
            entries.set(name, node);
    }
}
/** A folder as programs see it, and as a power cut would leave it. */
export class DirectoryNode {
    entries = new Map();
    #durable = new Map();
    #unsynced = [];
    change(...change) {
        applyChange(this.entries, change);
        this.#unsynced.push(change);
    }
    sync() {
        for (const change of this.#unsynced.splice(0))
            applyChange(this.#durable, change);
    }
    /** Any of the unsynced changes may last, whatever their order. */
    losePower(random) {
        this.#unsynced = this.#unsynced.filter(() => random() < 0.5);
        this.sync();
        this.entries = new Map(this.#durable);
        for (const node of this.entries.values())
            node.losePower(random);
    }
}
