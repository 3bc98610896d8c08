import type { Outcome } from '@tidepet/core';
import type { SourceReader, WorkSink } from '@tidepet/runtime';
import { RecentMap } from '../shared/recentMap.js';
import { meaningOf, type SpanMeaning } from './conventions.js';
import { resourcesOf, spansOf } from './spans.js';

const MAX_DEPTH = 64;

/** What a span's children have said about it. */
interface Parent {
  outcome?: Outcome | undefined;
  hasFailedChild?: boolean;
}

/** Children usually arrive before their parents. A file's spans are all held until its end. */
export class TraceReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #parents: RecentMap<Parent>;
  readonly #held = new Map<string, SpanMeaning>();
  #mainAgentKey: string | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#parents = new RecentMap(sink.isLive ? undefined : Infinity);
  }

  read(record: unknown): boolean {
    if (resourcesOf(record) === undefined) return false;
    for (const span of spansOf(record).map(meaningOf)) {
      const parent = this.#parents.get(span.parentId) ?? {};
      parent.outcome ??= span.parentOutcome;
      parent.hasFailedChild ||= span.outcome === 'failed';
      this.#parents.set(span.parentId, parent);
      this.#held.set(span.id, span);
    }
    if (this.#sink.isLive) this.finish();
    return true;
  }

  finish(): void {
    const spans = [...this.#held.values()].sort((left, right) => {
      return (left.startMs ?? 0) - (right.startMs ?? 0) || (right.endMs ?? 0) - (left.endMs ?? 0);
    });
    for (const span of spans) this.#report(span);
    this.#held.clear();
  }

  #report(span: SpanMeaning): void {
    const { id, work, startMs, endMs } = span;
    if (work === undefined) return;
    const asParent = this.#parents.get(id);
    const isContainer = span.mayGroup && asParent !== undefined;
    const agentId = work.agentId ?? this.#agentOf(span);
    const outcome = asParent?.outcome ?? span.outcome;
    this.#sink.whole({ ...work, id, agentId, isContainer }, { outcome, startMs, endMs });
    // A container's failure is not counted, since it mostly repeats a child's.
    if (isContainer && outcome === 'failed' && !asParent.hasFailedChild) {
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
