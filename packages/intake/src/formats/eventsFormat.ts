import { PetError, readLogEvent, WorldFold, type LogEvent } from '@tidepet/core';
import { originOf, type EventStream } from '@tidepet/projections';
import { inputError } from '../errors.js';
import { fieldsOf } from '../records/json.js';
import { EVENTS, type FormatReader } from './formats.js';

const MAX_EVENTS = 5_000_000;

/** A log as JSON Lines: one event a line, in the log's order. */
export async function* eventLines(stream: EventStream): AsyncGenerator<string, void> {
  for await (const events of stream) {
    yield events.map((event) => `${JSON.stringify(event)}\n`).join('');
  }
}

/** Only the events that no agent's record is like. */
export function isLogEvent(record: unknown): boolean {
  const { type, pet, span, bucket } = fieldsOf(record);
  if (type === 'birth' || type === 'checkpoint') return 'expressionVersion' in fieldsOf(pet);
  if (type === 'bucket') return 'simTimeMs' in fieldsOf(bucket);
  return (type === 'span-started' || type === 'span-ended') && 'nameHash' in fieldsOf(span);
}

/** Reads what `eventLines` wrote. Events are replayed as they come, so a fault gets its line. */
export function eventsReader(): FormatReader {
  const events: LogEvent[] = [];
  let fold: WorldFold | undefined;

  function add(event: LogEvent): void {
    if (events.push(event) > MAX_EVENTS) {
      throw inputError('input-too-large', 'A file of events may hold 5,000,000.');
    }
    if (fold === undefined) fold = new WorldFold(originOf(event));
    else fold.apply(event);
  }

  return {
    format: EVENTS,
    read(record, line) {
      if (typeof fieldsOf(record).type !== 'string') return false;
      try {
        const event = readLogEvent(record);
        if (event !== undefined) add(event);
        return event !== undefined;
      } catch (error) {
        if (!(error instanceof PetError)) throw error;
        const { code, message, check, place } = error.at({ line });
        // The usual remedy is to repair a log, which cannot be done to a file.
        const remedy = 'Export the events again, and keep every line, in its order.';
        throw new PetError({ code, message, check, place, remedy });
      }
    },
    finish: () => ({ events }),
  };
}
