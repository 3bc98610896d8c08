import type { EndedSpan, FactEvent, LogEvent, Span } from '@tidepet/core';
import { usageFact } from '@tidepet/plugin-api';
import { MIN_REMEMBERED_IDS } from './recentSpanIds.js';

/** What a recorder must know of the log that it resumes. */
export class StoredWork {
  /** The latest ones, so that a repeat is dropped. */
  readonly ended: EndedSpan[] = [];
  readonly open = new Map<string, Span>();
  readonly usageFacts: FactEvent[] = [];
  observedMs = 0;

  add(events: readonly LogEvent[]): void {
    const { ended, open } = this;
    for (const event of events) {
      if (usageFact.is(event)) this.usageFacts.push(event);
      if (event.type === 'span-started') open.set(event.span.id, event.span);
      if (event.type === 'end') this.observedMs = Math.max(this.observedMs, event.durationMs);
      if (event.type !== 'span-ended') continue;
      open.delete(event.span.id);
      ended.push(event.span);
      this.observedMs = Math.max(this.observedMs, event.span.endMs);
    }
    if (ended.length > 2 * MIN_REMEMBERED_IDS) ended.splice(0, ended.length - MIN_REMEMBERED_IDS);
  }
}
