/** The newest slices are kept exactly. Older ones are blended, so that memory is bounded. */
const EXACT_SLICES = 2048;
const SLICES_PER_BLEND = 8;

/** From each set of layers, as bits, to an amount of time. */
export type TimeByLayers = Map<number, number>;

/** It lasts until the next slice begins. */
interface Slice {
  readonly fromMs: number;
  /** The layers that cover all of it, as bits. */
  layers: number;
  /** For a blend of slices: the share of its time that each further set of layers covers. */
  readonly shares: TimeByLayers | undefined;
}

function addTime(totals: TimeByLayers, { layers, shares }: Slice, amount: number): void {
  for (const [ownLayers, share] of shares ?? [[0, 1] as const]) {
    totals.set(layers | ownLayers, (totals.get(layers | ownLayers) ?? 0) + share * amount);
  }
}

/**
 * Which layers cover each instant, from intervals that come in any order. An interval that begins
 * or ends inside a blend is taken to cover an even share of what the blend holds.
 */
export class LayeredTime {
  #slices: Slice[] = [{ fromMs: -Infinity, layers: 0, shares: undefined }];

  cover(layers: number, fromMs: number, toMs: number): void {
    if (toMs <= fromMs) return;
    const first = this.#splitAt(fromMs);
    const end = this.#splitAt(toMs);
    for (let index = first; index < end; index++) this.#at(index).layers |= layers;
    if (this.#slices.length > 2 * EXACT_SLICES) this.#blendOldest();
  }

  /** The amounts add up to the time from `fromMs` to `toMs`. */
  totals(fromMs: number, toMs: number): TimeByLayers {
    const totals: TimeByLayers = new Map();
    this.#slices.forEach((slice, index) => {
      const endMs = Math.min(toMs, this.#slices[index + 1]?.fromMs ?? Infinity);
      const lengthMs = endMs - Math.max(fromMs, slice.fromMs);
      if (lengthMs > 0) addTime(totals, slice, lengthMs);
    });
    return totals;
  }

  copy(): LayeredTime {
    const copy = new LayeredTime();
    copy.#slices = this.#slices.map((slice) => ({ ...slice }));
    return copy;
  }

  #at(index: number): Slice {
    return this.#slices[index] as Slice;
  }

  /** Returns the index of the slice that begins there. Most times are near the newest. */
  #splitAt(atMs: number): number {
    let index = this.#slices.length - 1;
    while (this.#at(index).fromMs > atMs) index--;
    const { fromMs, layers, shares } = this.#at(index);
    if (fromMs === atMs) return index;
    this.#slices.splice(index + 1, 0, { fromMs: atMs, layers, shares });
    return index + 1;
  }

  /** The first slice has no start, and so stays as it is. */
  #blendOldest(): void {
    const blends: Slice[] = [];
    for (let first = 1; first <= EXACT_SLICES; first += SLICES_PER_BLEND) {
      const { fromMs } = this.#at(first);
      const lengthMs = this.#at(first + SLICES_PER_BLEND).fromMs - fromMs;
      const shares: TimeByLayers = new Map();
      for (let index = first; index < first + SLICES_PER_BLEND; index++) {
        const slice = this.#at(index);
        addTime(shares, slice, (this.#at(index + 1).fromMs - slice.fromMs) / lengthMs);
      }
      blends.push({ fromMs, layers: 0, shares });
    }
    this.#slices.splice(1, EXACT_SLICES, ...blends);
  }
}
