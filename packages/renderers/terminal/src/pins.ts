/** How much of its ink a pen shows, from the faintest dots to the brightest. */
export const SHADES = [0.45, 0.6, 0.82, 1];
/** The bit of each of a cell's pins, two to a row. */
const PIN_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export interface Mark {
  readonly ink: number;
  readonly alpha: number;
  /** A cell has one colour: that of its strongest mark. */
  readonly strength: number;
}

/** A grid of braille cells, each two pins wide and four high. */
export class Pins {
  readonly bits: Uint8Array;
  /** For each cell, its ink times the number of shades, plus its shade. */
  readonly pens: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly #strengths: Float32Array;
  readonly #isReserved: Uint8Array;

  constructor(
    private readonly columns: number,
    rows: number,
  ) {
    this.width = columns * 2;
    this.height = rows * 4;
    this.bits = new Uint8Array(columns * rows);
    this.pens = new Uint8Array(columns * rows);
    this.#strengths = new Float32Array(columns * rows);
    this.#isReserved = new Uint8Array(this.width * this.height);
  }

  raise(x: number, y: number, { ink, alpha, strength }: Mark): void {
    if (!this.#has(x, y)) return;
    const cell = (y >> 2) * this.columns + (x >> 1);
    (this.bits[cell] as number) |= PIN_BITS[(y & 3) * 2 + (x & 1)] as number;
    if (strength <= (this.#strengths[cell] as number)) return;
    this.#strengths[cell] = strength;
    const shade = Math.min(SHADES.length - 1, Math.floor(alpha * SHADES.length));
    this.pens[cell] = ink * SHADES.length + shade;
  }

  /** Keeps this pin and those that touch it clear of fill. */
  reserve(x: number, y: number): void {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        if (this.#has(column, row)) this.#isReserved[row * this.width + column] = 1;
      }
    }
  }

  isFree(x: number, y: number): boolean {
    return this.#isReserved[y * this.width + x] === 0;
  }

  #has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
