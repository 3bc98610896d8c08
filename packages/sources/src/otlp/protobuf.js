import { bytesToHex } from '@noble/hashes/utils';
import { otlp } from './generated/schema.js';
const TRACE_ID_BYTES = 16;
const SPAN_ID_BYTES = 8;
function valueToJson(value) {
    if (value?.arrayValue)
        return { arrayValue: { values: value.arrayValue.values.map(valueToJson) } };
    if (value?.kvlistValue)
        return { kvlistValue: { values: pairsToJson(value.kvlistValue.values) } };
    if (value?.value === undefined)
        return {};
    if (value.value === 'intValue')
        return { intValue: String(value.intValue) };
    return { [value.value]: value[value.value] };
}
function pairsToJson(pairs = []) {
    return pairs.map(({ key, value }) => ({ key, value: valueToJson(value) }));
}
function spanToJson(span) {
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
function logToJson(log) {
    return {
        timeUnixNano: Number(log.timeUnixNano),
        observedTimeUnixNano: Number(log.observedTimeUnixNano),
        eventName: log.eventName,
        body: valueToJson(log.body),
        attributes: pairsToJson(log.attributes),
    };
}
/** A saved body does not say which signal it is of, so each item's own fields tell. */
function signalOf(item) {
    const { first, second, startTimeUnixNano } = otlp.ItemHead.decode(item);
    const hasIds = first.length === TRACE_ID_BYTES && second.length === SPAN_ID_BYTES;
    if (hasIds || Number(startTimeUnixNano) > 0)
        return 'traces';
    return first.length === 0 ? 'logs' : 'metrics';
}
/** A request in the form of OTLP's JSON, less its metrics. A damaged item becomes a null span. */
export function protobufToJson(body) {
    const resourceSpans = [];
    const resourceLogs = [];
    for (const group of otlp.Request.decode(body).resources) {
        const resource = { attributes: pairsToJson(group.resource?.attributes) };
        const spans = [];
        const logRecords = [];
        for (const item of group.scopes.flatMap((scope) => scope.items)) {
            try {
                const signal = signalOf(item);
                if (signal === 'traces')
                    spans.push(spanToJson(otlp.Span.decode(item)));
                if (signal === 'logs')
                    logRecords.push(logToJson(otlp.LogRecord.decode(item)));
            }
            catch {
                spans.push(null);
            }
        }
        if (spans.length > 0)
            resourceSpans.push({ resource, scopeSpans: [{ spans }] });
        if (logRecords.length > 0)
            resourceLogs.push({ resource, scopeLogs: [{ logRecords }] });
    }
    return resourceLogs.length === 0 ? { resourceSpans } : { resourceSpans, resourceLogs };
}
