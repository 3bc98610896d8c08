import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** V8 would let it reach twice this or more, and allows as much garbage again in its old space. */
const YOUNG_SPACE_BYTES = 15e6;

/** Call it after the imports: once a V8 flag is changed, Node loads its own modules more slowly. */
export function limitHeapGrowth(): void {
  // By default V8 lets garbage reach four times the live heap.
  setFlagsFromString('--heap-growing-percent=50');
  // Events stay alive while a batch of the log is built. V8 takes that for a long life, and would
  // allocate them in its old space, which it collects rarely.
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/**
 * All the work in a long file is held until its end, so there is less room for garbage. Call the
 * result as the file is read: once V8 runs, its young space can be capped only by ending its growth.
 */
export function limitHeapTightly(): () => void {
  setFlagsFromString('--heap-growing-percent=20');
  let isCapped = false;
  return () => {
    if (isCapped) return;
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
    isCapped = (young?.space_size ?? 0) >= YOUNG_SPACE_BYTES;
    if (isCapped) setFlagsFromString('--semi-space-growth-factor=1');
  };
}
