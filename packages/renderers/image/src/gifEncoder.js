// @ts-expect-error -- gifenc ships no types; the part that is used is declared below.
import * as gifenc from 'gifenc';
/** Bundlers find gifenc's ES module, and Node finds its CommonJS one, whose names it cannot see. */
export function createGifEncoder() {
    const library = gifenc;
    return (library.GIFEncoder ?? library.default.GIFEncoder)();
}
