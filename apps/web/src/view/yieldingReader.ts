import type { LogReader } from '@tidepet/log';

const LONGEST_TASK_MS = 30;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

/** A log in memory is read with no pause at all, so a long one would hold up keys and drawing. */
export function yieldingReader(reader: LogReader): LogReader {
  return {
    header: reader.header,
    origin: reader.origin,
    seek: (tick) => reader.seek(tick),
    close: () => reader.close(),
    async *read(options) {
      let sinceMs = performance.now();
      for await (const batch of reader.read(options)) {
        yield batch;
        if (performance.now() - sinceMs < LONGEST_TASK_MS) continue;
        await nextTask();
        sinceMs = performance.now();
      }
    },
  };
}
