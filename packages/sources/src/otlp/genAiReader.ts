import type { WorkSink } from '@tidepet/plugin-api';
import { RecentMap } from '../kit/recentMap.js';
import type { ItemReader } from './convention.js';
import { meaningOf, type SpanMeaning } from './genAiSpans.js';
import type { OtlpItem } from './items.js';

const MAX_DEPTH = 64;

/** Reads the spans of an agent that has no convention of its own. Children usually come first. */
export class GenAiReader implements ItemReader {
  readonly #sink: WorkSink;
  /** Holds each span that has children. */
  readonly #hasFailedChild: RecentMap<boolean>;
  /** The spans that have one with usage below them, whose counts they would only repeat. */
  readonly #hasUsageBelow: RecentMap<true>;
  readonly #held = new Map<string, SpanMeaning>();
  #mainAgentKey: string | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#hasUsageBelow = new RecentMap(sink.isLive ? undefined : Infinity);
    this.#hasFailedChild = new RecentMap(sink.isLive ? undefined : Infinity);
  }

  read(items: readonly OtlpItem[]): void {
    for (const span of items.filter((item) => item.signal === 'traces').map(meaningOf)) {
      const hasFailed = this.#hasFailedChild.get(span.parentId) || span.outcome === 'failed';
      this.#hasFailedChild.set(span.parentId, hasFailed);
      this.#held.set(span.id, span);
    }
    const spans = [...this.#held.values()].sort((left, right) => {
      return (left.startMs ?? 0) - (right.startMs ?? 0) || (right.endMs ?? 0) - (left.endMs ?? 0);
    });
    for (const span of spans) this.#markAncestors(span);
    for (const span of spans) this.#report(span);
    this.#held.clear();
  }

  #markAncestors(span: SpanMeaning): void {
    if (span.usage === undefined && !this.#hasUsageBelow.get(span.id)) return;
    let id: string | undefined = span.parentId;
    while (id !== undefined && !this.#hasUsageBelow.get(id)) {
      this.#hasUsageBelow.set(id, true);
      id = this.#held.get(id)?.parentId;
    }
  }

  #report(span: SpanMeaning): void {
    const { id, work, outcome, startMs, endMs } = span;
    const hasFailedChild = this.#hasFailedChild.get(id);
    const isContainer = span.mayGroup && hasFailedChild !== undefined;
    const agentId = work.agentId ?? this.#agentOf(span);
    this.#sink.whole({ ...work, id, agentId, isContainer }, { outcome, startMs, endMs });
    if (span.usage && !this.#hasUsageBelow.get(id)) {
      this.#sink.usage({ ...span.usage, id, agentId, atMs: endMs });
    }
    // A container's failure is not counted, since it mostly repeats a child's.
    if (isContainer && outcome === 'failed' && !hasFailedChild) {
      this.#sink.whole({ id: `${id} error`, channel: 'error', agentId }, { outcome, endMs });
    }
  }

  /** The first agent to start is the main one. */
  #agentOf(span: SpanMeaning): string {
    const key = this.#nearestAgent(span);
    this.#mainAgentKey ??= key;
    return key === undefined || key === this.#mainAgentKey ? '' : key;
  }

  /** The nearest agent at or above a span: its id if any of its spans gives one, else its name. */
  #nearestAgent(span: SpanMeaning): string | undefined {
    let name: string | undefined;
    let owner: SpanMeaning | undefined = span;
    for (let depth = 0; depth < MAX_DEPTH && owner !== undefined; depth++) {
      const isSameAgent = name === undefined || owner.agentName === name;
      if (isSameAgent && owner.agentInstanceId !== undefined) return owner.agentInstanceId;
      if (!isSameAgent && owner.agentName !== undefined) break;
      name ??= owner.agentName;
      owner = this.#held.get(owner.parentId);
    }
    return name;
  }
}
