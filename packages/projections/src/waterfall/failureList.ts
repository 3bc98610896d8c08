import { failureTimeMs, type EndedSpan, type LogEvent, type OriginEvent } from '@tidepet/core';
import { failureName } from '../calls/callNames.js';
import {
  callsProjection,
  correctionOf,
  evolveCalls,
  type Calls,
  type Correction,
} from '../calls/calls.js';
import type { Failure } from '../summary/summary.js';
import { indexAt } from '../timeline/track.js';

export const FORMATS_WITHOUT_SPANS = ['recording', 'tape'];
const MAX_FAILURES = 100_000;

/** A span that only groups others fails through them, and so is no failure of its own. */
export function failureOf(span: EndedSpan): Failure | undefined {
  const atMs = span.isContainer && !span.isToolCall ? undefined : failureTimeMs(span);
  return atMs === undefined ? undefined : { label: failureName(span) || span.channel, atMs };
}

/** Each failure of a log at its own time. Buckets stand in until a span is seen. */
export class FailureList {
  readonly #takesSpans: boolean;
  #calls: Calls;
  #items: Failure[] = [];
  #hasSpans = false;

  constructor(origin: OriginEvent) {
    this.#takesSpans = !FORMATS_WITHOUT_SPANS.includes(origin.pet.format);
    this.#calls = callsProjection.initial(origin);
  }

  /** In order of time. */
  get items(): readonly Failure[] {
    return this.#items;
  }

  get calls(): Calls {
    return this.#calls;
  }

  get hasSpans(): boolean {
    return this.#hasSpans;
  }

  /** For a correcting fact, it gives the span as it was and is. */
  add(event: LogEvent): Correction | undefined {
    const isSpan = event.type === 'span-started' || event.type === 'span-ended';
    if (isSpan && this.#takesSpans && !this.#hasSpans) [this.#hasSpans, this.#items] = [true, []];
    if (!this.#hasSpans) {
      if (event.type === 'bucket' && event.bucket.errors > 0) {
        this.#insert({ label: 'error', atMs: event.bucket.simTimeMs });
      }
      return undefined;
    }
    if (event.type === 'span-ended') this.#insert(failureOf(event.span));
    const correction = correctionOf(this.#calls, event);
    this.#calls = evolveCalls(this.#calls, event);
    if (correction === undefined) return undefined;
    this.#remove(failureOf(correction.before));
    this.#insert(failureOf(correction.after));
    return correction;
  }

  #insert(failure: Failure | undefined): void {
    if (failure === undefined || this.#items.length >= MAX_FAILURES) return;
    this.#items.splice(indexAt(this.#items, failure.atMs) + 1, 0, failure);
  }

  #remove(failure: Failure | undefined): void {
    if (failure === undefined) return;
    const index = this.#items.findLastIndex(
      ({ atMs, label }) => atMs === failure.atMs && label === failure.label,
    );
    if (index >= 0) this.#items.splice(index, 1);
  }
}
