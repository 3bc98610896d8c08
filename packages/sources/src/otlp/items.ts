import { bytesToHex } from '@noble/hashes/utils';
import { isRecord } from '@tidepet/core';
import { inputError } from '@tidepet/intake';
import { epochMsOf, fieldsOf, idOf, itemsOf, textOf, type Fields } from '../kit/values.js';
import { attributesOf } from './attributes.js';

const HEX_ID = /^(?:[0-9a-f]{16}){1,2}$/i;
const BASE64_ID = /^(?:[\w+/-]{11}=?|[\w+/-]{22}(?:==)?)$/;
const NS_PER_MS = 1e6;
/** Nanoseconds since 1970 do not fit a double exactly. */
const ROUNDING_ERROR_MS = 0.0005;

interface ItemBase {
  readonly name: string;
  readonly attributes: Fields;
  /** The attributes of the program that sent it. */
  readonly resource: Fields;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

/** A log record, or an event in a span. It ends when it was sent, and began `duration_ms` before. */
export interface OtlpLog extends ItemBase {
  readonly signal: 'logs';
  readonly body: string;
}

export interface OtlpSpan extends ItemBase {
  readonly signal: 'traces';
  readonly traceId: string;
  /** This and `parentId` include the trace's id, so they are unique in a run. */
  readonly id: string;
  readonly parentId: string;
  readonly isRoot: boolean;
  readonly hasFailed: boolean;
  readonly events: readonly OtlpLog[];
}

/** One span or log record, in the same form however it was sent or saved. */
export type OtlpItem = OtlpSpan | OtlpLog;

function hexIdOf(value: unknown): string {
  const id = textOf(value) ?? '';
  if (HEX_ID.test(id)) return id.toLowerCase();
  if (!BASE64_ID.test(id)) return id;
  const binary = atob(id.replaceAll('-', '+').replaceAll('_', '/'));
  return bytesToHex(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

function msOf(ns: unknown): number | undefined {
  if (ns === undefined || ns === null) return undefined;
  const ms = typeof ns === 'string' || typeof ns === 'number' ? Number(ns) / NS_PER_MS : NaN;
  if (!(ms >= 0 && ms < Infinity)) throw inputError('invalid-otlp', 'A time must be nanoseconds.');
  return ms === 0 ? undefined : Math.floor(ms + ROUNDING_ERROR_MS);
}

export function logOf(fields: unknown, resource: Fields): OtlpLog {
  if (!isRecord(fields)) throw inputError('invalid-otlp', 'A log record is damaged.');
  const attributes = attributesOf(fields.attributes);
  const body = fieldsOf(fields.body);
  const endMs =
    msOf(fields.timeUnixNano ?? fields.time_unix_nano) ??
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

export function spanOf(fields: unknown, resource: Fields): OtlpSpan {
  if (!isRecord(fields)) throw inputError('invalid-otlp', 'A span is damaged.');
  const traceId = hexIdOf(fields.traceId ?? fields.trace_id);
  const parentSpanId = hexIdOf(fields.parentSpanId ?? fields.parent_span_id);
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
    parentId: `${traceId} ${parentSpanId}`,
    name: textOf(fields.name) ?? '',
    attributes: attributesOf(fields.attributes),
    resource,
    startMs: msOf(fields.startTimeUnixNano ?? fields.start_time_unix_nano),
    endMs: msOf(fields.endTimeUnixNano ?? fields.end_time_unix_nano),
    isRoot: !/[^0]/.test(parentSpanId),
    hasFailed: code === 2 || code === '2' || code === 'STATUS_CODE_ERROR' || code === 'ERROR',
    events: events.map((event) => logOf(event, resource)),
  };
}
