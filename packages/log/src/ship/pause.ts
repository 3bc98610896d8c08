/** Resolves after `delayMs`, or as soon as `signal` aborts, and leaves no timer behind. */
export function pause(delayMs: number, signal: AbortSignal): Promise<void> {
  const longestTimerMs = 2 ** 31 - 1;
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, Math.min(delayMs, longestTimerMs));
    signal.addEventListener('abort', end);
    if (signal.aborted) end();
  });
}
