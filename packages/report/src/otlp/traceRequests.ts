import { PetError, type OriginEvent } from '@tidepet/core';
import { RECORDING, TAPE } from '@tidepet/intake';
import { originOf, type EventStream } from '@tidepet/projections';
import type { SpanDraft } from './drafts.js';
import { TraceBuilder } from './traceBuilder.js';
import { TraceEncoder } from './traceEncoder.js';

export interface TraceOptions {
  readonly spansPerRequest: number;
  /** Where a run that has no date is placed, since a span must have one. */
  readonly nowEpochMs: number;
  readonly hasWriter?: boolean | undefined;
}

export interface TraceRequest {
  /** An OTLP export request, on one line. */
  readonly json: string;
  readonly spanCount: number;
}

function checkHasSpans({ pet }: OriginEvent): void {
  if (pet.format !== RECORDING && pet.format !== TAPE) return;
  throw new PetError({
    code: 'no-spans',
    message: 'A recording or a tape holds no spans, so it cannot become a trace.',
    remedy: "Give the run's log, or the agent's own file.",
  });
}

/** A run as one trace, by OpenTelemetry's GenAI conventions. */
export async function* traceRequests(
  stream: EventStream,
  { spansPerRequest, nowEpochMs, hasWriter }: TraceOptions,
): AsyncGenerator<TraceRequest, void> {
  let origin: OriginEvent | undefined;
  let builder: TraceBuilder | undefined;
  let encoder: TraceEncoder | undefined;
  let firstSpan: string | undefined;
  const spans: string[] = [];

  function* encode(drafts: Iterable<SpanDraft>): Generator<TraceRequest, void> {
    for (const draft of drafts) {
      encoder ??= new TraceEncoder(originOf(origin).pet, firstSpan ?? '', nowEpochMs);
      const spanCount = spans.push(encoder.span(draft));
      const isRoot = draft.parentKey === undefined;
      if (spanCount < spansPerRequest && !isRoot) continue;
      yield { json: encoder.request(spans.splice(0)), spanCount };
    }
  }

  for await (const events of stream) {
    for (const event of events) {
      origin ??= originOf(event);
      if (event === origin) checkHasSpans(origin);
      builder ??= new TraceBuilder(origin);
      if ('span' in event) firstSpan ??= event.span.id + event.span.nameHash;
      yield* encode(builder.add(event));
    }
  }
  yield* encode((builder ?? new TraceBuilder(originOf(origin))).finish(hasWriter));
}
