import type { Outcome } from '@tidepet/core';
import type { WorkSink, MemoryTable } from '@tidepet/plugin-api';
import { setOf, textOf } from '../kit/index.js';
import { callWork, reportWait } from '../otlp/calls.js';
import type { OtlpLog, OtlpSpan } from '../otlp/items.js';
import type { LoggedCall, Telemetry } from './telemetry.js';

const REFUSAL_KIND = /(?:denied|blocked|cancelled)$/;
const APPROVALS = setOf('accept modify');

function outcomeOf({ attributes, hasFailed }: OtlpSpan): Outcome {
  if (REFUSAL_KIND.test(textOf(attributes['tool.failure_kind']) ?? '')) return 'declined';
  return hasFailed ? 'failed' : 'ok';
}

/** A call's own time includes its wait for a person. Only another span says when that ended. */
export class OtlpCalls {
  readonly #sink: WorkSink;
  readonly #telemetry: Telemetry;
  readonly #answeredMs: MemoryTable<number>;
  /** The calls that a person allowed, whose waits have not come yet. */
  readonly #held: MemoryTable<LoggedCall>;

  constructor(sink: WorkSink, telemetry: Telemetry) {
    this.#sink = sink;
    this.#answeredMs = sink.memory.table('answers', 512);
    this.#held = sink.memory.table('held-calls');
    this.#telemetry = telemetry;
  }

  readLog(log: OtlpLog): void {
    const id = String(log.attributes.call_id);
    const isEarly = APPROVALS.has(log.attributes.decision) && !this.#answeredMs.has(id);
    const call = this.#telemetry.callOf(log);
    if (isEarly) this.#held.set(id, call);
    else this.#report(call, this.#answeredMs.get(id));
  }

  readWait(span: OtlpSpan): void {
    const id = String(span.attributes['tool.call_id']);
    const call = this.#held.get(id);
    this.#held.delete(id);
    if (span.endMs !== undefined) this.#answeredMs.set(id, span.endMs);
    reportWait(this.#sink, { id: span.id }, span);
    if (call !== undefined) this.#report(call, span.endMs);
  }

  readSpan(span: OtlpSpan, agentId: string | undefined): void {
    const { attributes, endMs } = span;
    const id = textOf(attributes.call_id) ?? span.id;
    const startMs = this.#answeredMs.get(id) ?? span.startMs;
    const work = { ...callWork(id, attributes.tool_name, undefined), agentId };
    this.#sink.whole(work, { outcome: outcomeOf(span), startMs, endMs });
  }

  flush(): void {
    for (const call of this.#held.values()) this.#report(call, undefined);
    this.#held.clear();
  }

  #report({ work, result, hasRun }: LoggedCall, answeredMs: number | undefined): void {
    const startMs = hasRun ? (answeredMs ?? result.startMs) : result.startMs;
    this.#sink.whole(work, { ...result, startMs });
  }
}
