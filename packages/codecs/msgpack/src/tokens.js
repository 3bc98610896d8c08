const fixed = (kind, size) => ({ kind, sizeBytes: 0, size });
const sized = (kind, sizeBytes) => ({ kind, sizeBytes, size: 0 });
/** The formats from 0xc0 to 0xdf, in the specification's order. */
const NAMED_LAYOUTS = [
    fixed('scalar', 0),
    fixed('unused', 0),
    ...[0, 0].map((size) => fixed('scalar', size)),
    ...[1, 2, 4].map((sizeBytes) => sized('binary', sizeBytes)),
    ...[1, 2, 4].map((sizeBytes) => sized('extension', sizeBytes)),
    ...[4, 8, 1, 2, 4, 8, 1, 2, 4, 8].map((size) => fixed('scalar', size)),
    ...[1, 2, 4, 8, 16].map((size) => fixed('extension', size)),
    ...[1, 2, 4].map((sizeBytes) => sized('text', sizeBytes)),
    ...[2, 4].map((sizeBytes) => sized('list', sizeBytes)),
    ...[2, 4].map((sizeBytes) => sized('map', sizeBytes)),
];
function layoutOf(byte) {
    if (byte < 0x80 || byte >= 0xe0)
        return fixed('scalar', 0);
    if (byte < 0x90)
        return fixed('map', byte - 0x80);
    if (byte < 0xa0)
        return fixed('list', byte - 0x90);
    return byte < 0xc0 ? fixed('text', byte - 0xa0) : NAMED_LAYOUTS[byte - 0xc0];
}
const LAYOUTS = Array.from({ length: 256 }, (_, byte) => layoutOf(byte));
/** Steps over the headers of MessagePack values, and builds none of them. */
export class Tokens {
    kind = 'unused';
    /** Where the token's content begins. For an extension, that is its type byte. */
    start = 0;
    /** Where the next token begins. */
    end = 0;
    /** How many values follow as the token's own: a map has two for each entry. */
    children = 0;
    #bytes;
    constructor(bytes) {
        this.#bytes = bytes;
    }
    /** False when the bytes end before the token does. */
    next() {
        const bytes = this.#bytes;
        if (this.end >= bytes.length)
            return false;
        const layout = LAYOUTS[bytes[this.end]];
        let { size } = layout;
        this.kind = layout.kind;
        this.start = this.end + 1 + layout.sizeBytes;
        for (let at = this.end + 1; at < this.start; at++)
            size = size * 256 + (bytes[at] ?? 0);
        if (this.kind === 'list' || this.kind === 'map') {
            this.children = this.kind === 'map' ? size * 2 : size;
            this.end = this.start;
        }
        else {
            this.children = 0;
            this.end = this.start + size + (this.kind === 'extension' ? 1 : 0);
        }
        return this.end <= bytes.length;
    }
    /** Passes all that the present token holds. False when the bytes end first. */
    skipChildren() {
        for (let left = this.children; left > 0; left += this.children - 1) {
            if (!this.next())
                return false;
        }
        return true;
    }
}
