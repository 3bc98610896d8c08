import type { RunRecord, Source } from '@tidepet/runtime';
import { ALL_TOOLS } from '../tools/knownTools.js';
import { otlpFiles } from './binaryFiles.js';
import { resourcesOf, spansOf, type OtlpSpan } from './spans.js';
import { TraceReader } from './traceReader.js';

/** One request for each trace. A trace is in the run that any of its spans names. */
function splitRuns(record: unknown): RunRecord[] {
  const traces = new Map<string, OtlpSpan[]>();
  for (const span of spansOf(record)) {
    const spans = traces.get(span.traceId) ?? [];
    spans.push(span);
    traces.set(span.traceId, spans);
  }
  return [...traces].map(([traceId, spans]) => ({
    traceId,
    runId: spans.find((span) => span.runId !== undefined)?.runId ?? traceId,
    record: { resourceSpans: [{ scopeSpans: [{ spans: spans.map((span) => span.fields) }] }] },
  }));
}

export const otlpJson: Source = {
  name: 'otlp-json',
  builtInTools: ALL_TOOLS,
  recognises: (record) => Array.isArray(resourcesOf(record)),
  createReader: (sink) => new TraceReader(sink),
  splitRuns,
};

export const otlpProtobuf: Source = {
  ...otlpJson,
  name: 'otlp-protobuf',
  recognises: () => false,
  binary: otlpFiles,
};
