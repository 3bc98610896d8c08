import type { Outcome } from '@tidepet/core';
import type { WorkSink } from '@tidepet/plugin-api';
import { RecentMap, setOf, textOf } from '../kit/index.js';
import { callWork, reportWait } from '../otlp/calls.js';
import type { OtlpLog, OtlpSpan } from '../otlp/items.js';
import type { Telemetry } from './telemetry.js';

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
  readonly #answeredMs = new RecentMap<number | undefined>(256);
  /** The calls that a person allowed, whose waits have not come yet. */
  readonly #held = new Map<string, OtlpLog>();

  constructor(sink: WorkSink, telemetry: Telemetry) {
    this.#sink = sink;
    this.#telemetry = telemetry;
  }

  readLog(log: OtlpLog): void {
    const id = String(log.attributes.call_id);
    const isEarly = APPROVALS.has(log.attributes.decision) && !this.#answeredMs.has(id);
    if (isEarly) this.#held.set(id, log);
    else this.#telemetry.readCall({ ...log, startMs: this.#answeredMs.get(id) ?? log.startMs });
  }

  readWait(span: OtlpSpan): void {
    const id = String(span.attributes['tool.call_id']);
    const log = this.#held.get(id);
    this.#held.delete(id);
    this.#answeredMs.set(id, span.endMs);
    reportWait(this.#sink, { id: span.id }, span);
    if (log !== undefined) this.readLog(log);
  }

  readSpan(span: OtlpSpan, agentId: string | undefined): void {
    const { attributes, endMs } = span;
    const id = textOf(attributes.call_id) ?? span.id;
    const startMs = this.#answeredMs.get(id) ?? span.startMs;
    const work = { ...callWork(id, attributes.tool_name, undefined), agentId };
    this.#sink.whole(work, { outcome: outcomeOf(span), startMs, endMs });
  }

  flush(): void {
    for (const log of this.#held.values()) this.#telemetry.readCall(log);
    this.#held.clear();
  }
}
