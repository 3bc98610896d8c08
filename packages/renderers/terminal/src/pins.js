/** How much of its ink a pen shows, from the faintest dots to the brightest. */
export const SHADES = [0.45, 0.6, 0.82, 1];
/** The bit of each of a cell's pins, two to a row. */
const PIN_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** A grid of braille cells, each two pins wide and four high. */
export class Pins {
    columns;
    bits;
    /** For each cell, its ink times the number of shades, plus its shade. */
    pens;
    width;
    height;
    #strengths;
    #isReserved;
    constructor(columns, rows) {
        this.columns = columns;
        this.width = columns * 2;
        this.height = rows * 4;
        this.bits = new Uint8Array(columns * rows);
        this.pens = new Uint8Array(columns * rows);
        this.#strengths = new Float32Array(columns * rows);
        this.#isReserved = new Uint8Array(this.width * this.height);
    }
    raise(x, y, { ink, alpha, strength }) {
        if (!this.#has(x, y))
            return;
        const cell = (y >> 2) * this.columns + (x >> 1);
        this.bits[cell] |= PIN_BITS[(y & 3) * 2 + (x & 1)];
        if (strength <= this.#strengths[cell])
            return;
        this.#strengths[cell] = strength;
        const shade = Math.min(SHADES.length - 1, Math.floor(alpha * SHADES.length));
        this.pens[cell] = ink * SHADES.length + shade;
    }
    /** Keeps this pin and those that touch it clear of fill. */
    reserve(x, y) {
        for (let row = y - 1; row <= y + 1; row++) {
            for (let column = x - 1; column <= x + 1; column++) {
                if (this.#has(column, row))
                    this.#isReserved[row * this.width + column] = 1;
            }
        }
    }
    isFree(x, y) {
        return this.#isReserved[y * this.width + x] === 0;
    }
    #has(x, y) {
        return x >= 0 && y >= 0 && x < this.width && y < this.height;
    }
}
