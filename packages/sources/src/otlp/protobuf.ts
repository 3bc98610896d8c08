import { bytesToHex } from '@noble/hashes/utils';
import type { Fields } from '../kit/values.js';
import { BudgetedReader, FIELDS_PER_ITEM, type FieldBudget } from './fieldBudget.js';
import { otlp } from './generated/schema.js';

const TRACE_ID_BYTES = 16;
const SPAN_ID_BYTES = 8;
/** Throwing an error is slow. */
const FIELDS_PER_DAMAGED_ITEM = 64;

function valueToJson(value: otlp.AnyValue | null): Fields {
  if (value?.arrayValue)
    return { arrayValue: { values: value.arrayValue.values.map(valueToJson) } };
  if (value?.kvlistValue) return { kvlistValue: { values: pairsToJson(value.kvlistValue.values) } };
  if (value?.value === undefined) return {};
  if (value.value === 'intValue') return { intValue: String(value.intValue) };
  return { [value.value]: value[value.value] };
}

function pairsToJson(pairs: readonly otlp.KeyValue[] = []): Fields[] {
  return pairs.map(({ key, value }) => ({ key, value: valueToJson(value) }));
}

function spanToJson(span: otlp.Span): Fields {
  return {
    traceId: bytesToHex(Uint8Array.from(span.traceId)),
    spanId: bytesToHex(Uint8Array.from(span.spanId)),
    parentSpanId: bytesToHex(Uint8Array.from(span.parentSpanId)),
    name: span.name,
    startTimeUnixNano: Number(span.startTimeUnixNano),
    endTimeUnixNano: Number(span.endTimeUnixNano),
    attributes: pairsToJson(span.attributes),
    status: { code: span.status?.code },
    events: span.events.map(({ name, timeUnixNano, attributes }) => {
      return { name, timeUnixNano: Number(timeUnixNano), attributes: pairsToJson(attributes) };
    }),
  };
}

function logToJson(log: otlp.LogRecord): Fields {
  return {
    timeUnixNano: Number(log.timeUnixNano),
    observedTimeUnixNano: Number(log.observedTimeUnixNano),
    eventName: log.eventName,
    body: valueToJson(log.body),
    attributes: pairsToJson(log.attributes),
  };
}

/** A saved body does not say which signal it is of, so each item's own fields tell. */
function signalOf(item: Uint8Array): 'traces' | 'logs' | 'metrics' {
  const { first, second, startTimeUnixNano } = otlp.ItemHead.decode(item);
  const hasIds = first.length === TRACE_ID_BYTES && second.length === SPAN_ID_BYTES;
  if (hasIds || Number(startTimeUnixNano) > 0) return 'traces';
  return first.length === 0 ? 'logs' : 'metrics';
}

/** A request in the form of OTLP's JSON, less its metrics. A damaged item becomes a null span. */
export function protobufToJson(body: Uint8Array, budget: FieldBudget): Fields {
  const resourceSpans: Fields[] = [];
  const resourceLogs: Fields[] = [];
  const reader = new BudgetedReader(body, budget, true);
  const { resources } = otlp.Request.decode(reader);
  reader.finish();
  for (const group of resources) {
    const items = group.scopes.flatMap((scope) => scope.items);
    budget.spend(FIELDS_PER_ITEM * (items.length + 1));
    const resource = { attributes: pairsToJson(group.resource?.attributes) };
    const spans: (Fields | null)[] = [];
    const logRecords: Fields[] = [];
    for (const item of items) {
      try {
        const signal = signalOf(item);
        const fields = new BudgetedReader(item, budget);
        if (signal === 'traces') spans.push(spanToJson(otlp.Span.decode(fields)));
        if (signal === 'logs') logRecords.push(logToJson(otlp.LogRecord.decode(fields)));
      } catch (error) {
        if (budget.isSpent) throw error;
        budget.spend(FIELDS_PER_DAMAGED_ITEM);
        spans.push(null);
      }
    }
    if (spans.length > 0) resourceSpans.push({ resource, scopeSpans: [{ spans }] });
    if (logRecords.length > 0) resourceLogs.push({ resource, scopeLogs: [{ logRecords }] });
  }
  return resourceLogs.length === 0 ? { resourceSpans } : { resourceSpans, resourceLogs };
}
