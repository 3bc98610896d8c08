import { BUCKET_MS, CHANNELS, type Bucket } from '@tidepet/core';
import { byStart, mergeBars } from './mergeBars.js';
import type { Bar } from './waterfall.js';

/** Past this, short bars that lie close together are joined. */
const MAX_BARS = 100_000;
const FIRST_GRAIN_MS = 250;

/** Bars under the keys of their rows, in bounded memory. */
export class BarRows {
  readonly #rows = new Map<string, Bar[]>();
  #count = 0;
  #grainMs = FIRST_GRAIN_MS;

  barsOf(key: string): readonly Bar[] {
    return this.#rows.get(key) ?? [];
  }

  add(key: string, bar: Bar): void {
    const bars = this.#rows.get(key) ?? [];
    this.#rows.set(key, bars);
    bars.push(bar);
    if (++this.#count > MAX_BARS) this.#coarsen();
  }

  /** Each channel that the bucket shows lengthens its last bar, or begins another. */
  addBucket({ simTimeMs: startMs, activeMs, onsets, waiting }: Bucket): void {
    const endMs = startMs + BUCKET_MS;
    for (const [index, channel] of CHANNELS.entries()) {
      const isWait = waiting && channel === 'human';
      if (!activeMs[index] && !onsets[index] && !isWait) continue;
      const kind = isWait ? 'wait' : 'work';
      const bars = this.#rows.get(channel) ?? [];
      const last = bars.at(-1);
      if (last?.endMs === startMs && last.kind === kind) bars[bars.length - 1] = { ...last, endMs };
      else
        this.add(channel, {
          kind,
          channel,
          label: '',
          startMs,
          endMs,
          outcome: 'unknown',
          count: 1,
        });
    }
  }

  replace(key: string, before: Bar, after: Bar): void {
    const bars = this.#rows.get(key) ?? [];
    const fields = Object.keys(before) as (keyof Bar)[];
    const index = bars.findLastIndex((bar) => fields.every((name) => bar[name] === before[name]));
    if (index >= 0) bars[index] = after;
  }

  #coarsen(): void {
    while (this.#count > MAX_BARS / 2) {
      this.#grainMs *= 2;
      this.#count = 0;
      for (const [key, bars] of this.#rows) {
        const merged = mergeBars(bars.sort(byStart), this.#grainMs);
        this.#rows.set(key, merged);
        this.#count += merged.length;
      }
    }
  }
}
