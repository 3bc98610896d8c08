import { isRecord } from '@tidepet/core';
import { bytesToHex } from '@noble/hashes/utils';
import { inputError } from '../errors.js';
import { epochMsOf, fieldsOf, idOf, itemsOf, textOf } from '../shared/values.js';
import { attributesOf } from './attributes.js';
const HEX_ID = /^(?:[0-9a-f]{16}){1,2}$/i;
const BASE64_ID = /^(?:[\w+/-]{11}=?|[\w+/-]{22}(?:==)?)$/;
const NS_PER_MS = 1e6;
/** Nanoseconds since 1970 do not fit a double exactly. */
const ROUNDING_ERROR_MS = 0.0005;
function hexIdOf(value) {
    const id = textOf(value) ?? '';
    if (HEX_ID.test(id))
        return id.toLowerCase();
    if (!BASE64_ID.test(id))
        return id;
    const binary = atob(id.replaceAll('-', '+').replaceAll('_', '/'));
    return bytesToHex(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}
function msOf(ns) {
    if (ns === undefined || ns === null)
        return undefined;
    const ms = typeof ns === 'string' || typeof ns === 'number' ? Number(ns) / NS_PER_MS : NaN;
    if (!(ms >= 0 && ms < Infinity))
        throw inputError('invalid-otlp', 'A time must be nanoseconds.');
    return ms === 0 ? undefined : Math.floor(ms + ROUNDING_ERROR_MS);
}
export function logOf(fields, resource) {
    if (!isRecord(fields))
        throw inputError('invalid-otlp', 'A log record is damaged.');
    const attributes = attributesOf(fields.attributes);
    const body = fieldsOf(fields.body);
    const endMs = msOf(fields.timeUnixNano ?? fields.time_unix_nano) ??
        msOf(fields.observedTimeUnixNano ?? fields.observed_time_unix_nano) ??
        epochMsOf(attributes['event.timestamp']);
    const durationMs = Math.max(0, Math.round(Number(idOf(attributes.duration_ms))) || 0);
    return {
        signal: 'logs',
        name: textOf(attributes['event.name'] ?? fields.eventName ?? fields.name) ?? '',
        body: textOf(body.stringValue ?? body.string_value) ?? '',
        attributes,
        resource,
        startMs: endMs === undefined ? undefined : Math.max(0, endMs - durationMs),
        endMs,
    };
}
export function spanOf(fields, resource) {
    if (!isRecord(fields))
        throw inputError('invalid-otlp', 'A span is damaged.');
    const traceId = hexIdOf(fields.traceId ?? fields.trace_id);
    const spanId = hexIdOf(fields.spanId ?? fields.span_id);
    if (traceId === '' || spanId === '') {
        throw inputError('invalid-otlp', 'Each span must have a traceId and a spanId.');
    }
    const { code } = fieldsOf(fields.status);
    const events = itemsOf(fields.events).filter(isRecord);
    return {
        signal: 'traces',
        traceId,
        id: `${traceId} ${spanId}`,
        parentId: `${traceId} ${hexIdOf(fields.parentSpanId ?? fields.parent_span_id)}`,
        name: textOf(fields.name) ?? '',
        attributes: attributesOf(fields.attributes),
        resource,
        startMs: msOf(fields.startTimeUnixNano ?? fields.start_time_unix_nano),
        endMs: msOf(fields.endTimeUnixNano ?? fields.end_time_unix_nano),
        hasFailed: code === 2 || code === '2' || code === 'STATUS_CODE_ERROR' || code === 'ERROR',
        events: events.map((event) => logOf(event, resource)),
    };
}
