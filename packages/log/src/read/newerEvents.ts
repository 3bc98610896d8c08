import {
  isChannel,
  isRecord,
  OUTCOMES,
  readLogEvent,
  type LogEvent,
  type Outcome,
  type Place,
} from '@tidepet/core';
import { logError } from '../errors.js';

function isNewerChannel(value: unknown): boolean {
  return typeof value === 'string' && !isChannel(value);
}

function isNewerOutcome(value: unknown): boolean {
  return typeof value === 'string' && !OUTCOMES.includes(value as Outcome);
}

/**
 * Reads an event that was refused for a channel or an outcome that a newer writer has added, and
 * gives undefined for any other. A span is only counted, so it can take the nearest known words.
 * A bucket moves the world, which cannot be replayed by guessing.
 */
export function readNewerEvent(value: unknown, place: Place): LogEvent | undefined {
  if (!isRecord(value)) return undefined;
  const { bucket, span } = value;
  if (isRecord(bucket) && isNewerChannel(bucket.channel)) {
    throw logError('log-too-new', 'A bucket has a channel that this release does not know.', place);
  }
  if (!isRecord(span)) return undefined;
  const channel = isNewerChannel(span.channel) ? 'other' : span.channel;
  const outcome = isNewerOutcome(span.outcome) ? 'unknown' : span.outcome;
  return readLogEvent({ ...value, span: { ...span, channel, outcome } }, place);
}
