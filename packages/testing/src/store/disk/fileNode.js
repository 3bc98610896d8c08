function joined(head, tail) {
    const bytes = new Uint8Array(head.length + tail.length);
    bytes.set(head);
    bytes.set(tail, head.length);
    return bytes;
}
/** A whole number from 0 to `highest`. */
export function upTo(random, highest) {
    return Math.floor(random() * (highest + 1));
}
/** Some of a write: cut anywhere, and perhaps with a hole of zeros or of stale bytes. */
function torn(bytes, random) {
    const kept = bytes.slice(0, random() < 0.4 ? bytes.length : upTo(random, bytes.length));
    if (random() < 0.5)
        return kept;
    const start = random() < 0.3 ? 0 : upTo(random, kept.length);
    const hole = kept.subarray(start, start + upTo(random, kept.length));
    hole.set(random() < 0.5 ? hole.map(() => 0) : hole.map(() => upTo(random, 255)));
    return kept;
}
/** A file as programs see it, and as a power cut would leave it. */
export class FileNode {
    /** Replaced, and never changed in place. */
    bytes = new Uint8Array();
    #durable = new Uint8Array();
    /** The system believes that this many leading bytes are on the disk. */
    #cleanBytes = 0;
    append(bytes) {
        this.bytes = joined(this.bytes, bytes);
    }
    truncate(sizeBytes) {
        this.bytes = this.bytes.subarray(0, sizeBytes);
        this.#cleanBytes = Math.min(this.#cleanBytes, sizeBytes);
    }
    sync() {
        this.#flush(this.bytes.subarray(this.#cleanBytes));
    }
    /** As on Linux, the bytes stay readable and count as written, so no later sync saves them. */
    failSync() {
        this.#flush(new Uint8Array(this.bytes.length - this.#cleanBytes));
    }
    losePower(random) {
        if (random() < 0.7)
            this.#flush(torn(this.bytes.subarray(this.#cleanBytes), random));
        this.bytes = this.#durable;
        this.#cleanBytes = this.bytes.length;
    }
    #flush(written) {
        this.#durable = joined(this.#durable.subarray(0, this.#cleanBytes), written);
        this.#cleanBytes = this.bytes.length;
    }
}
