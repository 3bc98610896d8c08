const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;
export const ROOT_SEED = 0xc0ffee;
export const RANDOM_INCREMENT = 0x6d2b79f5;
/** 32-bit FNV-1a over UTF-16 code units. Pass an earlier result to continue it. */
export function hashText(text, previous = FNV_OFFSET) {
    let hash = previous | 0;
    for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
    }
    return hash >>> 0;
}
export function seedFor(name) {
    return (ROOT_SEED ^ hashText(name)) >>> 0;
}
/** The 32-bit output of mulberry32 for one value of its counter. */
export function scramble(counter) {
    let bits = Math.imul(counter ^ (counter >>> 15), counter | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 0;
}
/** Draws from [0, 1), and moves the stream's counter on. */
export function draw(stream) {
    stream.random = (stream.random + RANDOM_INCREMENT) >>> 0;
    return scramble(stream.random) / 2 ** 32;
}
export function createRandom(seed) {
    const stream = { random: seed >>> 0 };
    return () => draw(stream);
}
