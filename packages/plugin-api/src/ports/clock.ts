/** Time, injected so that a runtime can run on a virtual clock. */
export interface Clock {
  /** Monotonic: it never jumps when the system's time is set. */
  nowMs(): number;
  /** Wall-clock time since 1970. It may jump, and it runs on while a laptop sleeps. */
  epochMs(): number;
  /** Calls back once, and returns a function that cancels it. */
  schedule(delayMs: number, callback: () => void): () => void;
  /**
   * For a clock that is moved by hand: it waits for `settle` before each step, so that a slow disk
   * changes nothing. Returns a function that ends this.
   */
  addBarrier?(settle: () => Promise<void>): () => void;
}

export const systemClock: Clock = {
  nowMs: () => performance.now(),
  epochMs: () => Date.now(),
  schedule(delayMs, callback) {
    const timer = setTimeout(callback, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
};
