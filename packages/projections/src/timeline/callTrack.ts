import type { CallActivity, Channel, LogEvent } from '@tidepet/core';
import type { Timeline } from '@tidepet/plugin-api';
import { mainActivity } from '../calls/activities.js';
import { indexAt } from './track.js';

type TimelineCall = NonNullable<Timeline['calls']>[number];

/** Past this the older half is dropped, and its captions name only the channel. */
const MAX_CALLS = 16_384;
/** No more calls than this are taken to overlap. */
const SEARCHED_CALLS = 32;
/** Quick work is drawn for a while after its end. */
const DRAWN_AFTER_MS = 3000;

/** A log's calls in the order of their starts, for captions. */
export class CallTrack {
  readonly calls: TimelineCall[] = [];

  add(event: LogEvent): void {
    if (event.type !== 'span-started' && event.type !== 'span-ended') return;
    const { id, startMs: atMs, channel, activities } = event.span;
    if (activities === undefined) return;
    const endMs = event.type === 'span-ended' ? event.span.endMs : undefined;
    const call = { id, atMs, endMs, channel, activity: mainActivity(event.span) };
    const next = indexAt(this.calls, atMs) + 1;
    const first = Math.max(0, next - SEARCHED_CALLS);
    const begun = this.calls.slice(first, next).findIndex((other) => other.id === id);
    if (begun >= 0) this.calls[first + begun] = call;
    else this.calls.splice(next, 0, call);
    if (this.calls.length > MAX_CALLS) this.calls.splice(0, MAX_CALLS / 2);
  }
}

/** What the channel's call is doing at a moment, or has just done. */
export function activityAt(
  calls: readonly TimelineCall[],
  channel: Channel,
  timeMs: number,
): CallActivity | undefined {
  const next = indexAt(calls, timeMs) + 1;
  const recent = calls.slice(Math.max(0, next - SEARCHED_CALLS), next);
  const lastUntil = (leastMs: number): TimelineCall | undefined =>
    recent.findLast((call) => call.channel === channel && (call.endMs ?? Infinity) >= leastMs);
  return (lastUntil(timeMs) ?? lastUntil(timeMs - DRAWN_AFTER_MS))?.activity;
}
