import { PetError, type LogEvent, type OriginEvent } from '@tidepet/core';
import type { LogReader, ReadOptions } from '@tidepet/log';
import { Observable } from 'rxjs';

/** A log's events in batches, starting with its origin. */
export type EventStream = AsyncIterable<readonly LogEvent[]> | Iterable<readonly LogEvent[]>;

export async function* eventsOf(reader: LogReader): AsyncGenerator<readonly LogEvent[], void> {
  for await (const { events } of reader.read()) yield events;
}

/** Each subscription reads the log from its origin. It completes when `stop` aborts. */
export function observeEvents(
  reader: LogReader,
  follow: boolean,
  stop: AbortSignal,
): Observable<LogEvent> {
  return new Observable((subscriber) => {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, stop]);
    let fromPosition: number | undefined;
    const pump = async (options: ReadOptions): Promise<void> => {
      for await (const { position, events } of reader.read({ fromPosition, ...options })) {
        if (subscriber.closed) return;
        for (const event of events) subscriber.next(event);
        fromPosition = position + 1;
      }
    };
    pump({ follow, signal })
      // Following stops at once, so the last events may be unread.
      .then(() => (subscriber.closed || !follow ? undefined : pump({})))
      .then(
        () => subscriber.complete(),
        (error) => subscriber.error(error),
      );
    return () => left.abort();
  });
}

export function originOf(first: LogEvent | undefined): OriginEvent {
  if (first?.type === 'birth' || first?.type === 'checkpoint') return first;
  throw new PetError({
    code: 'missing-origin',
    message: 'These events do not begin with a birth or a checkpoint.',
    remedy: 'Read the log from its start.',
  });
}
