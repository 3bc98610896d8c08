import { setFlagsFromString } from 'node:v8';

/** Call it once the code is loaded: a changed flag turns off the cache of Node's own modules. */
export function keepHeapModest(): void {
  // By default V8 lets garbage reach four times the live heap.
  setFlagsFromString('--heap-growing-percent=50');
  // Events live for one frame, which V8 mistakes for a long life.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
