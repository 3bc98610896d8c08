import { setTimeout as sleep } from 'node:timers/promises';
import type { PetError } from '@tidepet/core';
import type { OpenOptions } from '@tidepet/log';
import { isOutage } from '../errors.js';
import type { Message } from '../format/envelope.js';
import type { Feed } from '../jetstream/feed.js';
import type { PetSubject } from '../jetstream/petSubject.js';

/** Many reads want only a log's origin or its end. A consumer costs a cluster more than these. */
const MESSAGES_WITHOUT_CONSUMER = 3;
const POLL_MS = 250;
const RESTART_DELAY_MS = 250;

export interface MessageRange extends OpenOptions {
  readonly fromSequence: number;
  /** Infinity follows the subject, through any outage. */
  readonly toSequence: number;
  readonly signal: AbortSignal;
}

interface Fetching {
  /** Once a fetch is refused, the rest of the read does without a consumer. */
  refusal?: PetError | undefined;
}

/**
 * It asks for one message at a time until its consumer is ready. That can take many seconds, since
 * a cluster goes on placing consumers on a node that has just died. It ends early after a fault of
 * the consumer.
 */
async function* readOnce(
  subject: PetSubject,
  range: MessageRange,
  fetching: Fetching,
): AsyncGenerator<Message> {
  const { toSequence, signal } = range;
  const waits = toSequence === Infinity;
  let sequence = range.fromSequence;
  let feed: Feed | undefined;
  try {
    for (let count = 1; feed === undefined || feed.isStarting; count++) {
      const message = await subject.firstFrom(sequence, signal);
      if (message === undefined && !waits) return;
      if (message !== undefined) {
        yield message;
        sequence = message.sequence + 1;
      }
      const needsFeed = message === undefined || count >= MESSAGES_WITHOUT_CONSUMER;
      if (needsFeed && !fetching.refusal) feed ??= subject.feedFrom(sequence, signal);
      if (message === undefined) await sleep(POLL_MS, undefined, { signal });
    }
    for await (const message of feed.messages({ waits })) {
      if (message.sequence >= sequence) yield message;
    }
    fetching.refusal = feed.refusal;
    if (feed.refusal) range.onWarning?.(feed.refusal);
  } finally {
    feed?.close();
  }
}

/** Each message of the range once, in order. */
export async function* readMessages(
  subject: PetSubject,
  range: MessageRange,
): AsyncGenerator<Message> {
  const { toSequence, signal, onWarning } = range;
  let { fromSequence } = range;
  let hasNoticed = false;
  const fetching: Fetching = {};
  while (!signal.aborted) {
    try {
      for await (const message of readOnce(subject, { ...range, fromSequence }, fetching)) {
        if (signal.aborted) return;
        yield message;
        if (message.sequence >= toSequence) return;
        fromSequence = message.sequence + 1;
        hasNoticed = false;
      }
      if (toSequence !== Infinity && !(await subject.firstFrom(fromSequence, signal))) return;
    } catch (error) {
      if (signal.aborted) return;
      if (toSequence !== Infinity || !isOutage(error)) throw error;
      if (!hasNoticed) onWarning?.(error);
      hasNoticed = true;
    }
    await sleep(RESTART_DELAY_MS, undefined, { signal }).catch(() => undefined);
  }
}
