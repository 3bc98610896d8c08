import { PetError, type LogEvent, type OriginEvent } from '@tidepet/core';
import type { LogReader } from '@tidepet/log';

/** A log's events in batches, starting with its origin. */
export type EventStream = AsyncIterable<readonly LogEvent[]> | Iterable<readonly LogEvent[]>;

export async function* eventsOf(reader: LogReader): AsyncGenerator<readonly LogEvent[], void> {
  for await (const { events } of reader.read()) yield events;
}

export function originOf(first: LogEvent | undefined): OriginEvent {
  if (first?.type === 'birth' || first?.type === 'checkpoint') return first;
  throw new PetError({
    code: 'missing-origin',
    message: 'These events do not begin with a birth or a checkpoint.',
    remedy: 'Read the log from its start.',
  });
}
